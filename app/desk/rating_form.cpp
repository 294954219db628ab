#include "app/desk/rating_form.h"

#include "app/formats/person_cells.h"
#include "app/service/countries.h"
#include "app/service/federation_name.h"
#include "app/service/rating_checks.h"
#include "app/service/rating_commands.h"
#include "app/service/text.h"

namespace outflank {

RatingForm::RatingForm(Workspace& workspace, const Federation& federation)
    : m_workspace(workspace),
      m_federation(federation),
      m_rows({"name", "faults", "number", "family", "given", "country", "isNew", "offer"},
             [this](int row) { return rowAt(row); }) {}

void RatingForm::refresh(bool anew) {
    const Event& event = m_workspace.current();
    std::set<PlayerKey> shown;
    std::ranges::transform(m_lines, std::inserter(shown, shown.end()), &Line::key);
    std::set<int> taken;
    for (const Player& player : event.players) {
        taken.insert(player.person.number);
    }
    m_lines.clear();
    const auto spellingOf = [](const Person& person) { return nameKey(FederationName::of(person).whole()); };
    QHash<QString, int> bearers; // among those who have no number
    for (const PlayerKey key : event.everPaired()) {
        Person person = event.player(key).person;
        if (!m_showsEveryone && !needsALook(person) && (anew || !shown.contains(key))) {
            continue;
        }
        if (const FederationName name = FederationName::of(person); name.isLatin()) {
            person.familyName = name.family.toStdString();
            person.givenName = name.given.toStdString();
        }
        m_lines.push_back({key, person});
        bearers[spellingOf(person)] += person.hasProvisionalNumber() ? 1 : 0;
    }
    for (Line& line : m_lines) {
        if (line.person.hasProvisionalNumber()) {
            makeOffer(line, taken);
            if (bearers[spellingOf(line.person)] > 1 && !m_federation.namesakesOf(line.person).empty()) {
                line.hindrance = tr("another player here has this name");
            }
        } else if (const Person* member = m_federation.find(line.person.number);
                   member != nullptr && !FederationName::of(line.person).isLatin()) {
            // Nothing can check that 정도윤 is that member, so the director must read the name.
            line.offer = member->number;
            line.offerIsListed = true;
            line.hindrance = phrase(tr("listed as %1"), member->name);
        }
    }
    m_rows.refresh(m_lines.size());
    emit changed();
}

void RatingForm::setShowsEveryone(bool on) {
    m_showsEveryone = on;
    refresh(true);
}

bool RatingForm::needsALook(const Person& person) const {
    return person.isNew || !faultsOf(person).isEmpty();
}

void RatingForm::makeOffer(Line& line, std::set<int>& taken) const {
    const std::string& country = line.person.country;
    std::vector<const Person*> namesakes = m_federation.namesakesOf(line.person);
    std::erase_if(namesakes, [&](const Person* member) { return taken.contains(member->number); });
    line.offerIsListed = !namesakes.empty();
    if (namesakes.size() > 1) {
        line.hindrance = tr("several on the list have this name");
    } else if (line.offerIsListed) {
        line.offer = namesakes.front()->number;
        if (!Countries::mayAgree(country, namesakes.front()->country)) {
            line.hindrance = phrase(tr("this name is listed under %1"), namesakes.front()->country);
        }
    } else if (const auto free = m_federation.freeNumber(country, taken)) {
        line.offer = *free;
    } else if (!m_federation.members().empty() && !Countries::codeOf(country).empty()) {
        line.hindrance = tr("the list has no numbers for this country");
    }
    taken.insert(line.offer);
}

QStringList RatingForm::faultsOf(const Person& person) const {
    QStringList faults = RatingChecks::faultsOf(person);
    const Person* holder = m_federation.find(person.number);
    if (holder != nullptr && !Federation::mayBe(*holder, person)) {
        faults.append(phrase(tr("the number belongs to %1"), holder->name));
    } else if (holder == nullptr && !m_federation.members().empty() && !person.isNew &&
               !person.hasProvisionalNumber()) {
        faults.append(tr("number neither listed nor new"));
    }
    return faults;
}

QVariantMap RatingForm::rowAt(int row) const {
    const auto& [key, person, offer, offerIsListed, hindrance] = m_lines[row];
    QStringList faults = faultsOf(person);
    if (!hindrance.isEmpty()) {
        faults.first() = hindrance; // in place of "provisional number", which the empty field shows
    }
    return {{"name", m_workspace.names()(key)},
            {"faults", faults.join(tr(", "))},
            {"number", person.hasProvisionalNumber() ? QString() : toText(person.number)},
            {"family", toText(person.familyName)},
            {"given", toText(person.givenName)},
            {"country", toText(person.country)},
            {"isNew", person.isNew || person.hasProvisionalNumber()},
            {"offer", offer == 0 ? QString() : phrase(offerIsListed ? tr("Use listed %1") : tr("Use free %1"), offer)}};
}

int RatingForm::rejected() const {
    return static_cast<int>(
        std::ranges::count_if(m_lines, [this](const Line& line) { return !faultsOf(line.person).isEmpty(); }));
}

bool RatingForm::hasSureOffers() const {
    return std::ranges::any_of(m_lines, &Line::hasSureOffer);
}

bool RatingForm::lacksNumbers() const {
    return std::ranges::any_of(m_lines, &Person::hasProvisionalNumber, &Line::person);
}

QString RatingForm::usualCountry() const {
    std::map<std::string, int> players;
    for (const Player& player : m_workspace.current().players) {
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
    const std::string usual = usualCountry().toStdString();
    std::vector<std::pair<PlayerKey, Person>> people;
    for (const Line& line : m_lines) {
        if (line.person.country.empty()) {
            people.emplace_back(line.key, line.person).second.country = usual;
        }
    }
    m_workspace.run(RatingCommands::setDetails, people);
}

QString RatingForm::summary() const {
    if (rejected() == 0) {
        return tr("Every player has a number and a Latin spelling.");
    }
    const QString advice = needsList() ? tr("The federation’s list would offer their numbers.")
                                       : tr("A player with a country is offered a free number.");
    return phrase(tr("Players whom the federation would reject: %1. %2"), rejected(),
                  lacksNumbers() && !hasSureOffers() ? advice : QString());
}

void RatingForm::setCountry(const QString& country) {
    m_workspace.run(RatingCommands::setHeader, country, sender());
}

void RatingForm::setSender(const QString& sender) {
    m_workspace.run(RatingCommands::setHeader, country(), sender);
}

void RatingForm::store(const Line& line, const Expected<Person>& person) {
    if (person) {
        m_workspace.run(RatingCommands::setDetails, std::vector{std::pair(line.key, *person)});
    } else {
        m_workspace.fail(person.error());
    }
}

void RatingForm::setField(int row, const QString& field, const QString& text) {
    const Line& line = m_lines.at(row);
    Person person = line.person;
    store(line, PersonCells::set(person, field, field == "family" ? text.toUpper() : text).and_then([&] {
        return field == "id" ? m_federation.numbered(line.person, person.number) : person;
    }));
}

void RatingForm::setNew(int row, bool isNew) {
    Person person = m_lines.at(row).person;
    person.isNew = isNew;
    store(m_lines.at(row), person);
}

void RatingForm::acceptOffer(int row) {
    const Line& line = m_lines.at(row);
    store(line, m_federation.numbered(line.person, line.offer));
}

void RatingForm::acceptSureOffers() {
    std::vector<std::pair<PlayerKey, Person>> people;
    for (const Line& line : m_lines) {
        if (line.hasSureOffer()) {
            people.emplace_back(line.key, m_federation.numbered(line.person, line.offer).value_or(line.person));
        }
    }
    m_workspace.run(RatingCommands::setDetails, people);
}

} // namespace outflank
