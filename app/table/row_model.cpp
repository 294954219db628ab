#include "app/table/row_model.h"

namespace outflank {

void RowModel::refresh(std::size_t count) {
    const int before = m_count;
    m_available = static_cast<int>(count);
    m_made.clear();
    if (m_available > before) {
        beginInsertRows({}, before, m_available - 1);
        m_count = m_available;
        endInsertRows();
    } else if (m_available < before) {
        beginRemoveRows({}, m_available, before - 1);
        m_count = m_available;
        endRemoveRows();
    }
    if (const int kept = std::min(before, m_count); kept > 0) {
        emit dataChanged(index(0), index(kept - 1));
    }
    if (m_count != before) {
        emit countChanged();
    }
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!has(index.row())) {
        return {};
    }
    if (!m_made.contains(index.row())) {
        m_made.insert(index.row(), m_makeRow(index.row()));
    }
    return m_made[index.row()].value(m_roles.value(role - Qt::UserRole));
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = Qt::UserRole; const QByteArray& name : m_roles) {
        names.insert(role++, name);
    }
    return names;
}

} // namespace outflank
