#include "app/service/practice_event.h"

#include "app/service/settings_commands.h"
#include "core/event/simulation.h"
#include "core/pairing/pair_round.h"

namespace outflank {

Event PracticeEvent::inMidPlay() {
    struct Invented {
        const char* name;
        const char* country;
        int rating;
    };
    constexpr std::array<Invented, 15> field{{
        {"Amara Okonkwo", "GBR", 1840},
        {"Bastien Lefèvre", "FRA", 2010},
        {"Chiara Montanari", "ITA", 1725},
        {"Daan Verhoeven", "NLD", 1930},
        {"Elin Sjöberg", "SWE", 1560},
        {"Farid Rahman", "MYS", 1410},
        {"Greta Nowicka", "POL", 1680},
        {"Hugo Salcedo", "ESP", 1290},
        {"Inês Carvalho", "BRA", 1495},
        {"Jonas Lindqvist", "SWE", 1105},
        {"Kanya Srisuk", "THA", 2120},
        {"Léa Marchand", "FRA", 1350},
        {"박서윤", "KOR", 1975},
        {"이도현", "KOR", 1620},
        {"森川 葵", "JPN", 2205},
    }};
    constexpr int openTables = 3;

    Event event{.settings = SettingsCommands::defaults(tr("Practice event"))};
    event.settings.practice = true;
    event.settings.rounds = 5;
    event.settings.seed = 1;
    event.settings.finals = {.size = 4, .playOffs = true};
    event.settings.teams = TeamBasis::Country;
    for (const auto& [name, country, rating] : field) {
        event.addPlayer({.name = name, .country = country, .rating = rating}, {.checkedIn = true});
    }
    while (event.publishedRounds() < 3) {
        event.rounds.push_back(pairNextRound(event));
        simulateOpenGames(event, event.settings.seed);
    }
    for (std::size_t open = 0; open < openTables; ++open) {
        event.rounds.back().games[2 * open].result.reset();
    }
    return event;
}

} // namespace outflank
