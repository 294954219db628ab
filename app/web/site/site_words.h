#pragma once

#include "app/reports/json_list.h"
#include "app/web/live/view_parts.h"

#include <QHash>
#include <QJsonObject>

namespace outflank {

/// Packs what a `make` gives in each language together, so that a result costs few bytes. site.js unpacks it. A text
/// becomes its place among the labels, or else a string if it is the same in all, or else an array of one for each.
class SiteWords {
public:
    /// For texts that recur, such as names. They are sent once.
    void addLabels(const std::function<QStringList()>& make);
    const QJsonArray& labels() const { return m_labels; }

    QJsonValue text(const std::function<QString()>& make) const;
    /// `games` has the file of each game that can be played through.
    QJsonObject table(const std::function<Listing()>& make, const std::map<GameId, QString>& games = {}) const;
    QJsonObject markup(const std::function<Html()>& make) const;
    QJsonArray parts(const std::function<std::vector<ViewParts::Part>()>& make) const;

private:
    QJsonValue packed(const QStringList& wordings) const;

    QHash<QStringList, int> m_places;
    QJsonArray m_labels;
};

} // namespace outflank
