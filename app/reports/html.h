#pragma once

#include "app/reports/listing.h"
#include "app/views/bracket_layout.h"

namespace outflank {

/// Markup that is safe to put into a page. Text gets in only by being escaped.
class Html {
public:
    Html() = default;
    static Html text(const QString& plain);
    /// `attributes` are the program's own words, never a user's.
    static Html element(const char* tag, const Html& content, const QString& attributes = {});
    static Html element(const char* tag, const QString& plain, const QString& attributes = {}) {
        return element(tag, text(plain), attributes);
    }
    /// A whole file, around markup.
    static QByteArray page(const QString& language, const QString& head, const QString& body);

    /// With a division, its names and scores lead to the live page's views of players and games.
    static Html table(const Listing& listing, std::optional<DivisionId> linksInto = std::nullopt);
    static Html bracket(const BracketLayout& layout);
    static Html board(const Transcript& transcript);

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return first += second; }
    const QString& markup() const { return m_markup; }

private:
    explicit Html(QString markup) : m_markup(std::move(markup)) {}

    QString m_markup;
};

} // namespace outflank
