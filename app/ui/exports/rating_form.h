#pragma once

#include "app/people/federation.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/season/club.h"

namespace outflank {

struct RatingRow {
    PlayerKey key{};
    QString name;
    QString faults;
    QString number;
    QString family;
    QString given;
    bool isGuess = false;
    bool isProposed = false;
    QString country;
    bool isNew = false;
    QString offer; ///< the text of its button

    ROW_ROLES(key, name, faults, number, family, given, isGuess, isProposed, country, isNew, offer)
};

/// The players whom the federation would reject or does not know yet, open for mending.
class RatingForm : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The export page owns it")
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int rejected READ rejected NOTIFY changed)
    Q_PROPERTY(int guesses READ guesses NOTIFY changed)
    Q_PROPERTY(int proposals READ proposals NOTIFY changed)
    Q_PROPERTY(bool hasSureOffers READ hasSureOffers NOTIFY changed)
    Q_PROPERTY(bool needsList READ needsList NOTIFY changed)
    Q_PROPERTY(bool showsEveryone READ showsEveryone WRITE setShowsEveryone NOTIFY changed)
    Q_PROPERTY(QString usualCountry READ usualCountry NOTIFY changed)
    Q_PROPERTY(int withoutCountry READ withoutCountry NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)

public:
    RatingForm(Workspace& workspace, const Federation& federation, Club& club);

    /// A player who has been mended stays on the list until it is shown anew.
    void refresh(bool anew);

    RowModel* rows() { return &m_rows; }
    QString summary() const;
    int rejected() const;
    /// How many family names are a guess.
    int guesses() const;
    /// How many Latin spellings wait to be accepted.
    int proposals() const;
    /// The event with the names parted as the form shows them.
    Division asShown() const;
    bool hasSureOffers() const;
    /// Someone lacks a number, and there is no list to offer one from.
    bool needsList() const { return lacksNumbers() && m_federation.members().empty(); }
    bool showsEveryone() const { return m_showsEveryone; }
    void setShowsEveryone(bool on);
    /// The host's, or else that of most players, while some on the list have none.
    QString usualCountry() const;
    int withoutCountry() const;
    /// As the file will have it.
    QString title() const;

    /// `field` is "id", "family", "given" or "country".
    Q_INVOKABLE void setField(int key, const QString& field, const QString& text);
    /// Makes the family name of the other end of the name.
    Q_INVOKABLE void turnName(int key);
    Q_INVOKABLE void confirmGuesses();
    Q_INVOKABLE void acceptSpelling(int key);
    Q_INVOKABLE void acceptSpellings();
    Q_INVOKABLE void setNew(int key, bool isNew);
    Q_INVOKABLE void acceptOffer(int key);
    Q_INVOKABLE void acceptSureOffers();
    Q_INVOKABLE void giveUsualCountry();

private:
    struct Line {
        PlayerKey key{};
        Person person;
        FederationName name; ///< as it would be written, or is proposed; else empty if it is not in Latin letters
        bool isProposed = false;
        int offer = 0; ///< a number for one who has a provisional one
        bool offerIsListed = false;
        QString hindrance; ///< what the director must know about the offer, or why there is none

        Person named() const { return name.givenTo(person); }
        bool hasSureOffer() const { return offer != 0 && hindrance.isEmpty(); }
    };

    const Line& lineOf(int key) const;
    bool lacksNumbers() const;
    bool needsALook(const Person& person) const;
    void makeOffers();
    void makeOffer(Line& line, std::set<int>& inEvent, std::set<int>& used) const;
    void offerListedName(Line& line) const;
    const Person* earlierEntryOf(const Person& person) const;
    QStringList faultsOf(const Person& person) const;

    void store(const Line& line, const Expected<Person>& person);
    void storeEach(const std::function<bool(const Line&)>& isMeant, const std::function<Person(const Line&)>& mended);
    void storeAll(const std::vector<std::pair<PlayerKey, Person>>& people);
    RatingRow rowAt(int row) const;

    const Federation& m_federation;
    Club& m_club;
    std::vector<Line> m_lines;
    bool m_showsEveryone = false;
    RowModel m_rows{this, &RatingForm::rowAt};
};

} // namespace outflank
