#include "app/cli/championship.h"
#include "app/service/setting_fields.h"
#include "core/event/formats.h"

#include <CLI/CLI.hpp>

namespace outflank {
namespace {

constexpr int usageError = 2;

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine() : m_app(tr("Outflank: run an Othello event from scripts.").toStdString(), "outflank-cli") {
        m_app.set_version_flag("--version", "outflank-cli " OUTFLANK_VERSION);
        m_app.require_subcommand(1);
        addJsonFlag(m_app);
        declareCreation();
        declarePlay();
        declareChampionship();
    }

    int run(int argc, char** argv) {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? 0 : usageError;
        }
        return print(m_chosen(m_arguments), m_asJson);
    }

private:
    using Action = Expected<Report> (*)(const Arguments&);

    template <class Enum>
    static CLI::IsMember oneOf() {
        const auto names = enumNames(Enum{});
        return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
    }

    template <class Value>
    static CLI::Option* option(CLI::App& command, const char* name, Value& value, const QString& help) {
        CLI::Option* added = command.add_option(name, value, help.toStdString());
        if constexpr (std::is_convertible_v<Value, std::optional<std::int64_t>>) {
            // PAPP writes ids as 000839, which would otherwise be read as octal.
            added->transform([](std::string digits) {
                return digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
            });
        }
        return added;
    }

    void addJsonFlag(CLI::App& command) {
        command.add_flag("--json", m_asJson, tr("Print one JSON object").toStdString());
    }

    CLI::App& command(const char* name, const QString& help, Action action) {
        CLI::App& added = *m_app.add_subcommand(name, help.toStdString());
        added.callback([this, action] { m_chosen = action; });
        addJsonFlag(added);
        return added;
    }

    CLI::App& eventCommand(const char* name, const QString& help, Action action) {
        CLI::App& added = command(name, help, action);
        option(added, "EVENT", m_arguments.event, tr("The event’s file"))->required();
        return added;
    }

    void addSettingOptions(CLI::App& command) {
        option(command, "--template", m_arguments.eventTemplate,
               tr("A usual kind of event, which the other options change"))
            ->check(oneOf<Template>());
        option(command, "--rules", m_arguments.rules, tr("The rule set"))->check(oneOf<Preset>());
        option(command, "--time", m_arguments.time, tr("Each player’s time, such as 20:00 or 3:00+2"));
        for (const SettingField& field : SettingFields::all()) {
            const std::string name = "--" + field.key.toStdString();
            CLI::Option* added = option(command, name.c_str(), m_arguments.settings[field.key], field.label);
            if (field.isSwitch) {
                added->check(CLI::IsMember({"yes", "no"}));
            }
        }
        command.get_option("--system")->check(oneOf<System>());
        command.get_option("--rounds")->check(CLI::Number);
    }

    void addCreationOptions(CLI::App& command) {
        addSettingOptions(command);
        option(command, "--seed", m_arguments.seed, tr("Decides draws and lots"));
        command.add_flag("--practice", m_arguments.practice, tr("Allow random results").toStdString());
    }

    void addScoreOptions(CLI::App& command) {
        option(command, "SCORE", m_arguments.score, tr("From Black’s side: 40-24, 40, +16, = or a forfeit such as wf"))
            ->required();
        option(command, "--reason", m_arguments.reason, tr("Why a recorded result is replaced"));
    }

    CLI::App& matchCommand(const char* name, const QString& help, Action action) {
        CLI::App& added = eventCommand(name, help, action);
        option(added, "MATCH", m_arguments.match, tr("As `finals` lists it, such as semi-final-1"))->required();
        return added;
    }

    void declareChampionship() {
        eventCommand("finals", tr("Show the matches of the finals, and who must choose what"), Championship::finals);

        CLI::App& game = matchCommand("finals-game", tr("Set up a match’s next game"), Championship::setUpGame);
        option(game, "--black", m_arguments.player, tr("Who has Black"))->required();
        option(game, "--draw", m_arguments.drawWinner, tr("Who wins a single game on a draw"));

        CLI::App& result =
            matchCommand("finals-result", tr("Record or correct a result of the finals"), Championship::result);
        addScoreOptions(result);
        option(result, "--game", m_arguments.game, tr("Which game; by default the latest"));

        eventCommand("ranking", tr("Show the final ranking, which merges the bracket and the table"),
                     Championship::ranking);
        eventCommand("teams", tr("Show the team standings"), Championship::teams);
        eventCommand("prizes", tr("Show the prize list"), Championship::prizes);
        eventCommand("finish", tr("Lock a finished event"), Actions::finish);
        CLI::App& reopen = eventCommand("reopen", tr("Unlock a finished event"), Actions::reopen);
        option(reopen, "--reason", m_arguments.reason, tr("Why, for the journal"))->required();
    }

    void declareCreation() {
        CLI::App& create = eventCommand("new", tr("Create an event"), Actions::create);
        addCreationOptions(create);
        create.get_option("--name")->required();
        create.parse_complete_callback([this] {
            if (!m_arguments.settings["rounds"] && !m_arguments.eventTemplate &&
                m_arguments.settings["system"] != "knockout") {
                throw CLI::RequiredError("--rounds");
            }
        });

        CLI::App& import =
            eventCommand("import", tr("Create an event from a rating file or a PAPP workfile"), Actions::import);
        option(import, "FILE", m_arguments.file, tr("The file to read"))->required();
        option(import, "--rounds-played", m_arguments.roundsPlayed, tr("Keep only the first N rounds"));
        addCreationOptions(import);

        addSettingOptions(eventCommand("configure", tr("Change an event’s settings"), Actions::configure));

        CLI::App& add = eventCommand("add-players", tr("Register and check in a list of players"), Actions::addPlayers);
        option(add, "FILE", m_arguments.file, tr("A CSV file, or one name a line"))->required();
    }

    void declarePlay() {
        CLI::App& withdraw =
            eventCommand("withdraw", tr("Withdraw a player from the next round on"), Actions::withdraw);
        option(withdraw, "ID", m_arguments.player, tr("The player’s number"))->required();

        eventCommand("pair", tr("Pair and publish the next round"), Actions::pair);

        CLI::App& result = eventCommand("result", tr("Record or correct a result"), Actions::result);
        option(result, "--round", m_arguments.round, tr("The round"))->required();
        option(result, "--table", m_arguments.table, tr("The table"))->required();
        addScoreOptions(result);

        CLI::App& simulate =
            eventCommand("simulate", tr("Give a practice event’s open games random results"), Actions::simulate);
        option(simulate, "--seed", m_arguments.seed, tr("Decides the results"));

        CLI::App& standings = eventCommand("standings", tr("Show the main stage’s table"), Actions::standings);
        option(standings, "--after", m_arguments.afterRound, tr("The table after this round"));

        CLI::App& rule = command("rule", tr("Replay a game log and rule on it"), Actions::rule);
        option(rule, "LOG", m_arguments.file, tr("The log, in JSON"))->required();
    }

    CLI::App m_app;
    Arguments m_arguments;
    bool m_asJson = false;
    Action m_chosen = nullptr;
};

} // namespace
} // namespace outflank

int main(int argc, char** argv) {
    int onlyTheProgram = 1; // keeps Qt from taking options of its own out of argv
    const QCoreApplication application(onlyTheProgram, argv);
    return outflank::CommandLine().run(argc, argv);
}
