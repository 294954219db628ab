#pragma once

#include "app/web/site/site_files.h"
#include "app/web/site/site_words.h"

namespace outflank {

/// One division's share of the site. It makes again only what a change has touched.
class DivisionSite {
public:
    /// `before` is the division as it was at the last call.
    void follow(const Listings& listings, const Division* before);
    /// Returns the name of the part that leads to all the others.
    QString addTo(SiteFiles& site) const;

private:
    struct RoundFiles {
        QString name;
        SiteFiles files;
    };

    void makeLabels(const Listings& listings);
    RoundFiles makeRound(const Listings& listings, int round) const;
    QJsonArray crosstableColumn(const Listings& listings, int round) const;
    QJsonValue crosstableHead(const Listings& listings) const;
    QJsonArray view(const Listings& listings, LiveView which) const;

    SiteWords m_words;
    QJsonObject m_names; ///< by a player's key
    std::map<int, RoundFiles> m_rounds;
    SiteFiles m_rest;
    QString m_name;
};

} // namespace outflank
