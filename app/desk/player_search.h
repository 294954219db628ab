#pragma once

#include "app/desk/club.h"
#include "app/service/federation.h"

#include <QUrl>

namespace outflank {

/// The field in which players are found and added, and its suggestions.
class PlayerSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The players' page owns it")
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(outflank::RowModel* suggestions READ suggestions CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int preferred READ preferred NOTIFY changed)
    Q_PROPERTY(int listSize READ listSize NOTIFY changed)

public:
    PlayerSearch(Workspace& workspace, const Club& club);

    QString text() const { return m_text; }
    void setText(const QString& text);
    /// Always as many rows, of which the first count() are in use: to make rows would hold up the first letter.
    RowModel* suggestions() { return &m_rows; }
    int count() const { return static_cast<int>(m_suggestions.size()); }
    /// The suggestion that Enter takes.
    int preferred() const;
    const Federation& federation() const { return m_list.federation; }
    int listSize() const { return static_cast<int>(m_list.federation.members().size()); }
    bool matches(const Person& person) const;

    Q_INVOKABLE bool choose(int row);
    Q_INVOKABLE void loadList(const QUrl& file);
    /// Whether the clipboard holds several names or cells, which do not belong in the field.
    Q_INVOKABLE static bool hasCopiedList();

signals:
    void changed();
    void listLoaded();
    /// The chosen player is already checked in, so there is only their card to open.
    void playerChosen(int key);

private:
    struct Suggestion {
        Person person;
        std::optional<PlayerKey> registered;
        bool startsWords = false; ///< each typed word begins a word of the name
        bool isTyped = false;
    };

    struct List {
        Federation federation;
        std::vector<std::string> searchable; ///< for each of its members; UTF-8 is far quicker to search
        QStringList warnings;
    };

    static Expected<List> readList(const QString& path);
    void refresh();
    void suggestListed();
    QVariantMap rowAt(int row) const;

    Workspace& m_workspace;
    const Club& m_club;
    QString m_text;
    QStringList m_words;
    List m_list;
    std::vector<Suggestion> m_suggestions;
    RowModel m_rows;
    BackgroundJob m_firstReading;
};

} // namespace outflank
