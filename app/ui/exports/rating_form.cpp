#include "app/ui/exports/rating_form.h"

#include "app/exchange/entries/person_cells.h"
#include "app/host/commands/rating_commands.h"
#include "app/people/countries.h"
#include "app/people/federation_name.h"
#include "app/people/latin_spelling.h"
#include "app/people/latin_text.h"
#include "app/people/same_person.h"
#include "app/text/text.h"
#include "app/views/rating_checks.h"

namespace outflank {

RatingForm::RatingForm(Workspace& workspace, const Federation& federation, Club& club)
    : DeskModel(workspace), m_federation(federation), m_club(club) {}

void RatingForm::refresh(bool anew) {
    const Division& division = current();
    std::set<PlayerKey> shown;
    std::ranges::transform(m_lines, std::inserter(shown, shown.end()), &Line::key);
    m_lines.clear();
    for (const PlayerKey key : division.everPaired()) {
        const Person& person = division.player(key).person;
        if (m_showsEveryone || needsALook(person) || (!anew && shown.contains(key))) {
            const FederationName name = m_federation.nameOf(person);
            const FederationName own{toText(person.familyName), toText(person.givenName)};
            // The federation's own spelling is offered for a number that it lists.
            const bool lacksSpelling = !name.isLatin() && m_federation.find(person.number) == nullptr;
            const auto proposal = lacksSpelling ? proposedSpelling(person) : std::nullopt;
            m_lines.push_back({key, person, proposal.value_or(name.isLatin() ? name : own), proposal.has_value()});
        }
    }
    makeOffers();
    m_rows.refresh(m_lines.size());
    emit changed();
}

void RatingForm::makeOffers() {
    std::set<int> inEvent;
    for (const Player& player : current().players) {
        inEvent.insert(player.person.number);
    }
    std::set<int> used = lacksNumbers() && !needsList() ? m_club.usedNumbers() : std::set<int>();
    used.insert(inEvent.begin(), inEvent.end());
    const auto spellingOf = [](const Person& person) { return nameKey(FederationName::of(person).whole()); };
    QHash<QString, int> bearers; // among those who have no number
    for (const Line& line : m_lines) {
        bearers[spellingOf(line.person)] += line.person.hasProvisionalNumber() ? 1 : 0;
    }
    for (Line& line : m_lines) {
        line.offer = 0;
        line.hindrance.clear();
        if (!line.person.hasProvisionalNumber()) {
            offerListedName(line);
            continue;
        }
        makeOffer(line, inEvent, used);
        if (bearers[spellingOf(line.person)] > 1 && !m_federation.namesakesOf(line.person).empty()) {
            line.hindrance = tr("another player here has this name");
        }
    }
}

void RatingForm::offerListedName(Line& line) const {
    const Person* member = m_federation.find(line.person.number);
    // Nothing can check that 정도윤 is that member, so the director must read the name.
    if (member != nullptr && !FederationName::of(line.person).isLatin()) {
        line.offer = member->number;
        line.offerIsListed = true;
        line.hindrance = formatText(tr("listed as %1"), member->name);
    } else if (member == nullptr && line.person.isNew) {
        // The spelling may have been typed after the number was given.
        for (const Person* namesake : m_federation.namesakesOf(line.person)) {
            if (current().findByNumber(namesake->number) == nullptr &&
                Countries::mayAgree(line.person.country, namesake->country)) {
                line.offer = namesake->number;
                line.offerIsListed = true;
                line.hindrance = tr("marked new, but the list has this name");
            }
        }
    }
}

void RatingForm::setShowsEveryone(bool on) {
    m_showsEveryone = on;
    refresh(true);
}

bool RatingForm::needsALook(const Person& person) const {
    return person.isNew || m_federation.nameOf(person).isGuess || !faultsOf(person).isEmpty();
}

const Person* RatingForm::earlierEntryOf(const Person& person) const {
    const std::vector<Person>& roster = m_club.records().roster;
    const auto found = std::ranges::find_if(roster, [&](const Person& member) {
        return member.number != 0 && m_federation.find(member.number) == nullptr && m_club.entryOf(member) == nullptr &&
               mayBeOnePerson(member, person) && isSameName(member.name, person.name);
    });
    return found == roster.end() ? nullptr : &*found;
}

void RatingForm::makeOffer(Line& line, std::set<int>& inEvent, std::set<int>& used) const {
    const std::string& country = line.person.country;
    std::vector<const Person*> namesakes = m_federation.namesakesOf(line.person);
    std::erase_if(namesakes, [&](const Person* member) { return inEvent.contains(member->number); });
    line.offerIsListed = !namesakes.empty();
    if (namesakes.size() > 1) {
        line.hindrance = tr("several on the list have this name");
    } else if (line.offerIsListed) {
        line.offer = namesakes.front()->number;
        if (!Countries::mayAgree(country, namesakes.front()->country)) {
            line.hindrance = formatText(tr("this name is listed under %1"), namesakes.front()->country);
        }
    } else if (const auto free = m_federation.freeNumber(country, used)) {
        line.offer = *free;
        if (const Person* earlier = earlierEntryOf(line.person)) {
            line.hindrance = formatText(tr("this name was given %1 before"), earlier->number);
        } else if (!FederationName::of(line.person).isLatin()) {
            line.hindrance = tr("spell the name first: it may be on the list");
        }
    } else if (!m_federation.members().empty() && !Countries::codeOf(country).empty()) {
        line.hindrance = tr("this country has no free number left");
    }
    inEvent.insert(line.offer);
    used.insert(line.offer);
}

QStringList RatingForm::faultsOf(const Person& person) const {
    QStringList faults = RatingChecks::faultsOf(person);
    const Person* holder = m_federation.find(person.number);
    if (holder != nullptr && !Federation::mayBe(*holder, person)) {
        faults.append(formatText(tr("the number belongs to %1"), holder->name));
    } else if (holder == nullptr && !m_federation.members().empty() && !person.isNew &&
               !person.hasProvisionalNumber()) {
        faults.append(tr("number neither listed nor new"));
    }
    return faults;
}

RatingRow RatingForm::rowAt(int row) const {
    const auto& [key, person, name, isProposed, offer, offerIsListed, hindrance] = m_lines[row];
    QStringList faults = faultsOf(person);
    if (!hindrance.isEmpty()) {
        // In place of "provisional number", which the empty field shows.
        faults = QStringList{hindrance} + faults.mid(1);
    }
    return {.key = key,
            .name = m_workspace.names()(key),
            .faults = faults.join(tr(", ")),
            .number = person.hasProvisionalNumber() ? QString() : toText(person.number),
            .family = name.family,
            .given = name.given,
            .isGuess = name.isGuess,
            .isProposed = isProposed,
            .country = toText(person.country),
            .isNew = person.isNew || person.hasProvisionalNumber(),
            .offer =
                offer == 0 ? QString() : formatText(offerIsListed ? tr("Use listed %1") : tr("Use free %1"), offer)};
}

int RatingForm::rejected() const {
    return static_cast<int>(
        std::ranges::count_if(m_lines, [this](const Line& line) { return !faultsOf(line.person).isEmpty(); }));
}

int RatingForm::guesses() const {
    return static_cast<int>(std::ranges::count_if(m_lines, &FederationName::isGuess, &Line::name));
}

int RatingForm::proposals() const {
    return static_cast<int>(std::ranges::count_if(m_lines, &Line::isProposed));
}

Division RatingForm::asShown() const {
    Division division = current();
    for (Player& player : division.players) {
        if (FederationName::of(player.person).isGuess) {
            player.person = m_federation.nameOf(player.person).givenTo(player.person);
        }
    }
    return division;
}

bool RatingForm::hasSureOffers() const {
    return std::ranges::any_of(m_lines, &Line::hasSureOffer);
}

bool RatingForm::lacksNumbers() const {
    return std::ranges::any_of(m_lines, &Person::hasProvisionalNumber, &Line::person);
}

QString RatingForm::usualCountry() const {
    if (const std::string host = Countries::codeOf(current().settings.country); !host.empty() && withoutCountry() > 0) {
        return toText(host);
    }
    std::map<std::string, int> players;
    for (const Player& player : current().players) {
        players[player.person.country] += player.person.country.empty() ? 0 : 1;
    }
    const auto most = std::ranges::max_element(players, {}, [](const auto& each) { return each.second; });
    return withoutCountry() > 0 && most != players.end() ? toText(most->first) : QString();
}

int RatingForm::withoutCountry() const {
    return static_cast<int>(
        std::ranges::count_if(m_lines, [](const Line& line) { return line.person.country.empty(); }));
}

void RatingForm::giveUsualCountry() {
    storeEach([](const Line& line) { return line.person.country.empty(); },
              [usual = usualCountry().toStdString()](Line line) {
                  line.person.country = usual;
                  return line.person;
              });
}

QString RatingForm::summary() const {
    if (rejected() == 0) {
        return tr("Every player has a number and a Latin spelling.");
    }
    const QString advice = needsList() ? tr("The federation’s list would offer their numbers.")
                                       : tr("A player with a country is offered a free number.");
    return formatText(tr("Players whom the federation would reject: %1. %2"), rejected(),
                      lacksNumbers() && !hasSureOffers() ? advice : QString());
}

QString RatingForm::title() const {
    return LatinText::title(current().settings);
}

void RatingForm::store(const Line& line, const Expected<Person>& person) {
    if (m_workspace.accepts(person)) {
        storeAll({{line.key, *person}});
    }
}

void RatingForm::storeEach(const std::function<bool(const Line&)>& isMeant,
                           const std::function<Person(const Line&)>& mended) {
    std::vector<std::pair<PlayerKey, Person>> people;
    for (const Line& line : m_lines) {
        if (isMeant(line)) {
            people.emplace_back(line.key, mended(line));
        }
    }
    storeAll(people);
}

void RatingForm::storeAll(const std::vector<std::pair<PlayerKey, Person>>& people) {
    // Numbers come after the last round, and the roster must have them for the next event.
    if (m_workspace.run(RatingCommands::setDetails, people) &&
        m_club.records().events.contains(m_workspace.path().toStdString())) {
        m_club.remember();
    }
}

const RatingForm::Line& RatingForm::lineOf(int key) const {
    return m_lines.at(std::ranges::find(m_lines, PlayerKey{key}, &Line::key) - m_lines.begin());
}

void RatingForm::setField(int key, const QString& field, const QString& text) {
    const Line& line = lineOf(key);
    Person person = field == "family" || field == "given" ? line.named() : line.person;
    store(line, PersonCells::set(person, field, field == "family" ? text.toUpper() : text).and_then([&] {
        return field == "id" ? m_federation.numbered(line.person, person.number) : person;
    }));
}

void RatingForm::turnName(int key) {
    if (const Line& line = lineOf(key); !line.name.given.isEmpty()) {
        store(line, FederationName::turned(line.person, line.name).givenTo(line.person));
    }
}

void RatingForm::confirmGuesses() {
    storeEach([](const Line& line) { return line.name.isGuess; }, &Line::named);
}

void RatingForm::acceptSpelling(int key) {
    store(lineOf(key), lineOf(key).named());
}

void RatingForm::acceptSpellings() {
    storeEach(&Line::isProposed, &Line::named);
}

void RatingForm::setNew(int key, bool isNew) {
    Person person = lineOf(key).person;
    person.isNew = isNew;
    store(lineOf(key), person);
}

void RatingForm::acceptOffer(int key) {
    makeOffers(); // another desk may have given the number meanwhile
    if (const Line& line = lineOf(key); line.offer != 0) {
        store(line, m_federation.numbered(line.person, line.offer));
    }
}

void RatingForm::acceptSureOffers() {
    makeOffers();
    storeEach(&Line::hasSureOffer, [this](const Line& line) {
        return m_federation.numbered(line.person, line.offer).value_or(line.person);
    });
}

} // namespace outflank
