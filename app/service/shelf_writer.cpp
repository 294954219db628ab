#include "app/service/shelf_writer.h"

#include "app/platform/platform.h"
#include "app/service/text.h"

namespace outflank {

ShelfWriter::ShelfWriter() {
    using namespace std::chrono_literals;
    m_retry.setSingleShot(true);
    m_retry.setInterval(3s);
    connect(&m_retry, &QTimer::timeout, this, &ShelfWriter::writeNext);
    m_overdue.setSingleShot(true);
    m_overdue.setInterval(20s);
    connect(&m_overdue, &QTimer::timeout, this, [this] { setFailure(tr("The disk does not answer.")); });
}

void ShelfWriter::put(Copy copy) {
    constexpr std::size_t mostOwed = 8;
    std::erase_if(m_owed, [](const Copy& owed) { return owed.kind == BackupKind::Latest; });
    if (m_owed.size() == mostOwed) {
        m_owed.pop_front();
    }
    m_owed.push_back(std::move(copy));
    writeNext();
}

void ShelfWriter::forget() {
    // A write that is under way then reports to nobody.
    m_owed.clear();
    setFailure({});
}

void ShelfWriter::finish() {
    for (writeNext(); m_isWriting;) {
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void ShelfWriter::writeNext() {
    if (m_isWriting || m_owed.empty()) {
        return;
    }
    m_isWriting = true;
    m_overdue.start();
    m_pool.start([this, copy = m_owed.front()] {
        giveWay();
        const auto conclude = [this, image = copy.image, written = copy.shelf.put(*copy.image, copy.kind)] {
            m_isWriting = false;
            m_overdue.stop();
            const bool isStillOwed = !m_owed.empty() && m_owed.front().image == image;
            if (isStillOwed && !written) {
                setFailure(written.error());
                m_retry.start();
                return;
            }
            if (isStillOwed) {
                m_owed.pop_front();
            }
            if (written) {
                setFailure({});
            }
            writeNext();
        };
        QMetaObject::invokeMethod(this, conclude, Qt::QueuedConnection);
    });
}

void ShelfWriter::setFailure(const QString& why) {
    if (std::exchange(m_failure, why) != why) {
        emit failureChanged();
    }
}

} // namespace outflank
