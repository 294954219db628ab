#include "app/cli/actions.h"
#include "app/host/commands/finals_commands.h"
#include "app/host/commands/setting_fields.h"
#include "app/host/commands/settings_commands.h"
#include "app/platform/platform.h"
#include "app/reports/exports.h"
#include "app/reports/letterhead.h"
#include "app/text/language.h"
#include "core/event/templates.h"
#include "core/formats/stage_format.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <CLI/CLI.hpp>

namespace outflank {
namespace {

constexpr int usageError = 2;
constexpr int mostThreads = 32;

/// The action that only runs one of the host's commands. An option's value goes by std::cref(), as it is parsed later.
EventAction justRun(auto command, const auto&... values) {
    return [=](const Arguments& /*arguments*/, Host& host) { return host.run(command, values...).map(summaryOf); };
}

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine() : m_app(tr("Outflank: run an Othello event from scripts.").toStdString(), "outflank-cli") {
        m_app.set_version_flag("--version", "outflank-cli " OUTFLANK_VERSION);
        m_app.require_subcommand(1);
        // On Windows too, //server/share and /Users/ada are paths.
        m_app.allow_windows_style_options(false);
        addJsonFlag();
        declareCreation();
        declareDivisions();
        declarePlay();
        declareHall();
        declareChampionship();
        declarePromotions();
        declareFiles();
        declareGames();
    }

    /// `application` is replaced by one of the kind that the command needs.
    int run(int argc, char** argv, std::unique_ptr<QCoreApplication> application) {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? flushOutput() : usageError;
        }
        int onlyTheProgram = 1; // keeps Qt from taking options of its own out of argv
        application.reset();
        const auto running = startQt(onlyTheProgram, argv);
        // What a script reads must not depend on where it runs.
        Language::use(m_asJson ? QStringLiteral("en") : QString());
        return print(m_chosen(m_arguments), m_asJson);
    }

private:
    using Action = std::function<Checked<Report>(const Arguments&)>;

    /// Only a PDF needs fonts, and even then there is no display.
    std::unique_ptr<QCoreApplication> startQt(int& argc, char** argv) const {
        if (m_arguments.format != nameOf(ExportFormat::Pdf)) {
            return std::make_unique<QCoreApplication>(argc, argv);
        }
        needNoDisplay();
        QGuiApplication::setDesktopSettingsAware(false);
        // Qt remarks on a missing desktop session, where a script expects only our own warnings.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
        return std::make_unique<QGuiApplication>(argc, argv);
    }

    template <class Enum>
    static CLI::IsMember oneOf(std::vector<std::string> others = {}) {
        const auto names = enumNames(Enum{});
        others.insert(others.begin(), names.begin(), names.end());
        return CLI::IsMember(others);
    }

    /// It and flag() add to the command that was declared last.
    template <class Value>
    CLI::Option* option(const std::string& name, Value& value, const QString& help) {
        if constexpr (std::is_same_v<Value, QString> || std::is_same_v<Value, std::optional<QString>>) {
            const auto take = [&value](const std::string& typed) { value = toText(typed); };
            return m_command->add_option_function<std::string>(name, take, help.toStdString());
        } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
            return m_command->add_option(name, value, help.toStdString())->allow_extra_args(false)->delimiter(',');
        } else if constexpr (std::is_convertible_v<Value, std::optional<std::int64_t>>) {
            // PAPP writes ids as 000839, which would otherwise be read as octal.
            return m_command->add_option(name, value, help.toStdString())->transform([](std::string digits) {
                return digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
            });
        } else {
            return m_command->add_option(name, value, help.toStdString());
        }
    }

    CLI::Option* flag(const char* name, bool& value, const QString& help) {
        return m_command->add_flag(name, value, help.toStdString());
    }

    void addJsonFlag() { flag("--json", m_asJson, tr("Print one JSON object")); }

    void command(const char* name, const QString& help, const Action& action) {
        m_command = m_app.add_subcommand(name, help.toStdString());
        m_command->callback([this, action] { m_chosen = action; });
        addJsonFlag();
        option("--division", m_arguments.division, tr("The division, where the event has several"));
    }

    /// For an action that makes or opens the event by itself.
    void pathCommand(const char* name, const QString& help, const Action& action) {
        command(name, help, action);
        option("EVENT", m_arguments.event, tr("The event’s file"))->required();
    }

    void eventCommand(const char* name, const QString& help, const EventAction& action) {
        pathCommand(name, help, [action](const Arguments& given) { return withEvent(given, action); });
    }

    void divisionCommand(const char* name, const QString& help, const EventAction& action) {
        pathCommand(name, help, [action](const Arguments& given) { return withDivision(given, action); });
    }

    void addSettingOptions() {
        option("--template", m_arguments.eventTemplate, tr("A usual kind of event, which the other options change"))
            ->check(oneOf<Template>());
        option("--rules", m_arguments.rules, tr("The rule set"))->check(oneOf<Preset>());
        option("--time", m_arguments.time, tr("Each player’s time, such as 20:00 or 3:00+2"));
        for (const SettingField& field : SettingFields::all()) {
            CLI::Option* added = option("--" + field.key.toStdString(), m_arguments.settings[field.key], field.label);
            if (field.isSwitch) {
                added->check(CLI::IsMember({"yes", "no"}));
            }
        }
        m_command->get_option("--system")->check(oneOf<System>());
        m_command->get_option("--rounds")->check(CLI::Number);
    }

    void addCreationOptions() {
        addSettingOptions();
        option("--seed", m_arguments.seed, tr("Decides draws and lots"));
        flag("--practice", m_arguments.practice, tr("Allow random results"));
    }

    void addScoreOptions() {
        option("SCORE", m_arguments.score, tr("From Black’s side: 40-24, 40, +16, = or a forfeit such as wf"))
            ->required();
        option("--reason", m_arguments.reason, tr("Why a recorded result is replaced"));
    }

    void matchCommand(const char* name, const QString& help, const EventAction& action) {
        divisionCommand(name, help, action);
        option("MATCH", m_arguments.match, tr("As `finals` lists it, such as semi-final-1"))->required();
    }

    void declareChampionship() {
        divisionCommand("finals", tr("Show the matches of the finals, and who must choose what"), Actions::finals);

        matchCommand("finals-game", tr("Set up a match’s next game"), Actions::setUpGame);
        option("--black", m_arguments.player, tr("Who has Black"))->required();
        option("--draw", m_arguments.drawWinner, tr("Who wins a single game on a draw"));

        divisionCommand("finals-seat",
                        tr("Give the waiting matches their tables, where the players choose the colours"),
                        justRun(FinalsCommands::seatWaitingMatches));
        divisionCommand("consolation", tr("Make a Swiss for those who are out after the groups"), Actions::consolation);
        divisionCommand("line-up", tr("Let two players of a team change places"), Actions::lineUp);
        option("ID", m_arguments.player, tr("The player’s number"))->required();
        option("OTHER", m_arguments.otherPlayer, tr("The player’s number"))->required();

        matchCommand("finals-result", tr("Record or correct a result of the finals"), Actions::finalsResult);
        addScoreOptions();
        option("--game", m_arguments.game, tr("Which game; by default the latest"));

        divisionCommand("ranking", tr("Show the final ranking, which merges the bracket and the table"),
                        Actions::ranking);
        divisionCommand("teams", tr("Show the team standings"), Actions::teams);
        divisionCommand("prizes", tr("Show the prize list"), Actions::prizes);
        divisionCommand("finish", tr("Lock a finished event"), justRun(SettingsCommands::finish));
        divisionCommand("reopen", tr("Unlock a finished event"),
                        justRun(SettingsCommands::reopen, std::cref(m_arguments.reason)));
        option("--reason", m_arguments.reason, tr("Why, for the journal"))->required();
    }

    void declarePromotions() {
        divisionCommand("promotions", tr("Show who has earned which grade, or state the promotions"),
                        Actions::promotions);
        option("--place", m_arguments.placePromotions, tr("Grades by place, such as 1=4d,2=3d"));
        option("--wins", m_arguments.winPromotions, tr("Grades by number of wins, such as 4=1d"));
        flag("--clear", m_arguments.clearsPromotions, tr("State no promotions"));
        option("--ceiling", m_arguments.ceiling, tr("The highest grade that can be earned"));
        option("--japanese-limits", m_arguments.japaneseLimits, tr("Japan’s limits"))
            ->check(CLI::IsMember({"yes", "no"}));
    }

    void declareCreation() {
        pathCommand("new", tr("Create an event"), Actions::create);
        addCreationOptions();
        m_command->get_option("--name")->required();
        m_command->parse_complete_callback([this] {
            const StageFormat& format = formatOf(
                fromName<System>(m_arguments.settings["system"].value_or("").toStdString()).value_or(System::Swiss));
            if (!m_arguments.settings["rounds"] && !m_arguments.eventTemplate && format.hasRounds() &&
                !format.hasSchedule()) {
                throw CLI::RequiredError("--rounds");
            }
        });

        eventCommand("configure", tr("Change an event’s settings"), Actions::configure);
        addSettingOptions();
    }

    void declareDivisions() {
        eventCommand("divisions", tr("List the divisions"), DivisionActions::list);
        eventCommand("add-division", tr("Add a division, with the first’s settings unless others are given"),
                     DivisionActions::add);
        option("NAME", m_arguments.name, tr("The division’s name"))->required();
        addSettingOptions();
        option("--seed", m_arguments.seed, tr("Decides draws and lots"));
        eventCommand("remove-division", tr("Remove a division that has not begun"), DivisionActions::remove);
        option("NAME", m_arguments.name, tr("The division’s name"))->required();

        eventCommand("move", tr("Move a player to another division"), DivisionActions::move);
        option("ID", m_arguments.player, tr("The player’s number"))->required();
        option("--to", m_arguments.name, tr("The division’s name"))->required();
        flag("--both", m_arguments.staysToo, tr("Let them play in both"));

        eventCommand("join", tr("Take another event’s file in as a division"), DivisionActions::join);
        option("FILE", m_arguments.file, tr("The file to read"))->required();
        option("--as", m_arguments.name, tr("The division’s name"));
    }

    void addListOptions() {
        std::vector<std::string> encodings;
        std::ranges::transform(TextFile::encodings(), std::back_inserter(encodings), &QString::toStdString);
        option("FILE", m_arguments.file, tr("The file to read"))->required();
        option("--encoding", m_arguments.list.encoding, tr("A list’s encoding, where it is unclear"))
            ->transform(CLI::IsMember(encodings, CLI::ignore_case));
        option("--sheet", m_arguments.list.sheet, tr("The sheet of a workbook"));
        option("--columns", m_arguments.columns, tr("What each column holds, such as id,name,-,country"));
        option("--first-line", m_arguments.list.firstLine, tr("The line of the first player"));
        option("--federation-list", m_arguments.federationList, tr("A joueurs.txt to match the rows to"));
    }

    void declareFiles() {
        command("inspect", tr("Show what a file holds, as an import would read it"), Actions::inspect);
        addListOptions();
        eventCommand("add-players", tr("Register and check in a list of players"), Actions::addPlayers);
        addListOptions();

        pathCommand("import",
                    tr("Create an event from a rating file or a PAPP workfile, or attach game records to one"),
                    Actions::import);
        option("FILE", m_arguments.file, tr("The file to read"))->required();
        option("--rounds-played", m_arguments.roundsPlayed, tr("Keep only the first N rounds"));
        addCreationOptions();

        pathCommand("set-logo", tr("Give the event a logo for what is printed"), Actions::setLogo);
        option("FILE", m_arguments.file, tr("The file to read"))->required();
        eventCommand("remove-logo", tr("Remove the logo"), justRun(LetterheadCommands::setLogo, Picture()));

        eventCommand("export", tr("Write the event in another format"), Actions::exportTo);
        option("--format", m_arguments.format, tr("The format"))
            ->required()
            ->check(oneOf<ExportFormat>({Actions::siteFormat}));
        option("-o,--output", m_arguments.output, tr("The file; a folder for papp, wthor and site"))->required();
        option("--part", m_arguments.parts, tr("pdf: what to print. csv: standings, results or players"))
            ->check(oneOf<Printable>());
        option("--round", m_arguments.afterRound, tr("pdf: the round; one after the last is the finals"));
        option("--paper", m_arguments.paper, tr("pdf: the paper"))->check(oneOf<Paper>());
        option("--empties", m_arguments.empties, tr("wthor: where the search for the theoretical score begins"))
            ->check(CLI::Range(1, solvedEmpties));
        flag("--decimal-comma", m_arguments.decimalComma, tr("csv: write 4,5 and part the cells with semicolons"));
    }

    void addThreadsOption() {
        option("--threads", m_arguments.threads, tr("By default, one for each core"))
            ->check(CLI::Range(1, mostThreads));
    }

    void declareGames() {
        command("solve", tr("Solve positions exactly"), Actions::solve);
        option("FILE", m_arguments.file, tr("The positions, as an .obf file"))->required();
        addThreadsOption();

        command("review", tr("Review games move by move"), Actions::review);
        option("GAMES", m_arguments.file, tr("A file of games, or an event"))->required();
        option("--empties", m_arguments.empties, tr("Where the exact search begins; 0 leaves all to the evaluator"))
            ->check(CLI::Range(0, solvedEmpties));
        addThreadsOption();

        command("repair", tr("Find the game that a paper transcript stands for"), Actions::repair);
        option("SHEET", m_arguments.file, tr("8 lines of 8 move numbers"))->required();
        option("--score", m_arguments.blackDiscs, tr("Black’s discs"))->check(CLI::Range(0, squareCount));
        option("--start", m_arguments.start, tr("The starting position"))->check(oneOf<Start>());
    }

    void declarePlay() {
        eventCommand("withdraw", tr("Withdraw a player from the next round on"), Actions::withdraw);
        option("ID", m_arguments.player, tr("The player’s number"))->required();

        divisionCommand("pair", tr("Pair and publish the next round"), Actions::pair);

        divisionCommand("result", tr("Record or correct a result"), Actions::result);
        option("--round", m_arguments.round, tr("The round"))->required();
        option("--table", m_arguments.table, tr("The table"))->required();
        addScoreOptions();

        divisionCommand("simulate", tr("Give a practice event’s open games random results"), Actions::simulate);
        option("--seed", m_arguments.seed, tr("Decides the results"));

        divisionCommand("standings", tr("Show the main stage’s table"), Actions::standings);
        option("--after", m_arguments.afterRound, tr("The table after this round"));

        command("rule", tr("Replay a game log and rule on it"), Actions::rule);
        option("LOG", m_arguments.file, tr("The log, in JSON"))->required();
    }

    void declareHall() {
        pathCommand("serve", tr("Share the event in the hall, with no window"), Actions::serve);
        option("--listen", m_arguments.listen, tr("HOST:PORT; port 0 picks one"))->required();
        option("--second-copy", m_arguments.secondCopy,
               tr("A folder for a second copy of the backups; by default the desk’s"));
        flag("--trust-cards", m_arguments.trustsCards, tr("Record results from any device that has a table’s link"));
        CLI::Option* publish =
            option("--publish", m_arguments.siteAddress,
                   tr("Keep the public site up to date in this folder, or at an sftp://, ftps:// or https:// address"));
        option("--publish-key", m_arguments.site.keyFile, tr("sftp: the file with your private key"))->needs(publish);
        option("--publish-host-key", m_arguments.site.hostKey, tr("sftp: the server’s fingerprint, SHA256:…"))
            ->needs(publish);
        option("--publish-certificate", m_arguments.site.certificateFile,
               tr("ftps, https: a certificate to trust in place of the system’s"))
            ->needs(publish);

        eventCommand("inbox", tr("List the results that wait or are in conflict"), Actions::inbox);
        eventCommand("accept", tr("Record the result that waits at a table"), Actions::accept);
        option("--table", m_arguments.table, tr("The table"))->required();
        CLI::Option* clock =
            flag("--clock", m_arguments.isTablesClock, tr("Remember its device as that table’s clock"));
        option("--phone", m_arguments.phoneOf, tr("Remember its device as the phone of this player"))->excludes(clock);
        eventCommand("turn-down", tr("Do not record the result that waits at a table"), Actions::turnDown);
        option("--table", m_arguments.table, tr("The table"))->required();

        eventCommand("phones", tr("Show or change the known devices and the assistants"), Actions::phones);
        option("--forget", m_arguments.forgottenDevice, tr("Forget the device with these four letters"));
        option("--add-assistant", m_arguments.newAssistant, tr("Make a link for an assistant of this name"));
        option("--revoke-assistant", m_arguments.revokedAssistant, tr("Revoke the link of this assistant"));
        option("--self-service", m_arguments.selfService, tr("Players may check in and report scores"))
            ->check(CLI::IsMember({"yes", "no"}));
    }

    CLI::App m_app;
    CLI::App* m_command = &m_app;
    Arguments m_arguments;
    bool m_asJson = false;
    Action m_chosen;
};

} // namespace
} // namespace outflank

int main(int argc, char** argv) {
    outflank::prepareTerminal();
    // The same data folder as the desk's, which holds the list of openings.
    QCoreApplication::setOrganizationName(QStringLiteral("outflank"));
    QCoreApplication::setApplicationName(QStringLiteral("outflank"));
    int onlyTheProgram = 1;
    auto forTheHelp = std::make_unique<QCoreApplication>(onlyTheProgram, argv);
    outflank::Language::use({});
    return outflank::CommandLine().run(argc, argv, std::move(forTheHelp));
}
