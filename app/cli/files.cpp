#include "app/cli/actions.h"
#include "app/cli/inspection.h"
#include "app/exchange/federation/federation_list.h"
#include "app/host/commands/list_commands.h"
#include "app/host/commands/transcript_commands.h"
#include "app/people/entry_matching.h"
#include "app/publish/site_mirror.h"
#include "app/reports/exports.h"
#include "app/reports/letterhead.h"
#include "app/text/system_text.h"
#include "app/web/site/site.h"

namespace outflank {
namespace {

Expected<FileContents> contentsOf(const Arguments& arguments) {
    EntryChoices choices = arguments.list;
    if (!arguments.columns.isEmpty()) {
        choices.fields = arguments.columns.toLower().remove(u' ').remove(u'-').split(u',');
    }
    return FileReader::readPath(arguments.file, choices).map_error([](const QString& why) {
        return why.endsWith(TextFile::unclearEncoding())
                   ? formatText(Actions::tr("%1 Give it with --encoding: %2."), why, TextFile::encodings().join(", "))
                   : why;
    });
}

Expected<EntryList> matchedToFederation(EntryList list, const Arguments& arguments) {
    if (arguments.federationList.isEmpty()) {
        return list;
    }
    return FederationList::read(arguments.federationList).map([&](const EntryList& members) {
        const Federation federation(members.people());
        return EntryMatching(std::move(list), federation).list();
    });
}

Checked<Report> attachGames(const Arguments& arguments, const GameCollection& games) {
    if (!QFileInfo::exists(arguments.event)) {
        return refuse(
            formatText(Actions::tr("%1 holds game records, which go into an existing event. %2 does not exist."),
                       games.source, arguments.event));
    }
    TranscriptCommands::Attached attached;
    return withDivision(arguments, [&](const Arguments&, Host& host) {
        const auto attach = [&](Division& division) { return TranscriptCommands::attach(division, games, attached); };
        return host.run(attach).map([&](const Change& change) {
            return Report{change.summary, {{"done", change.summary}, {"attached", attached.count}}, attached.notes};
        });
    });
}

/// The names were checked when the options were parsed.
ExportRequest requestOf(const Arguments& arguments) {
    ExportRequest request{.format = fromName<ExportFormat>(arguments.format).value_or(ExportFormat::Elo),
                          .round = arguments.afterRound,
                          .paper = fromName<Paper>(arguments.paper).value_or(Paper::A4),
                          .empties = arguments.empties.value_or(solvedEmpties),
                          .decimalComma = arguments.decimalComma,
                          .destination = arguments.output};
    for (const std::string& part : arguments.parts) {
        request.parts.push_back(fromName<Printable>(part).value_or(Printable::Standings));
    }
    return request;
}

Checked<QStringList> writeExport(const Arguments& arguments, Host& host) {
    const ExportRequest request = requestOf(arguments);
    const auto divisions = chosenDivisions(arguments, host);
    return (Exports::holdsSeveral(request.format) ? Expected<void>() : requireDivision(arguments, host.event()))
        .and_then([&] { return Exports::check(host.event(), divisions, request); })
        .and_then([&]() -> Checked<QStringList> {
            return Exports::make(host.reviews().attachedTo(divisions), request, {showProgress})
                .and_then([&](const Output& output) { return OutputFile::save(output, request.destination); });
        });
}

Checked<QStringList> writeSite(const Arguments& arguments, Host& host) {
    return Exports::check(host.event(), chosenDivisions(arguments, host), {ExportFormat::Html}).and_then([&] {
        Site site;
        site.show(host.reviews().attachedToEvent(),
                  arguments.division ? std::optional(host.current().id) : std::nullopt);
        const Sent<bool> written = SiteMirror({{.folder = arguments.output}}).update(site.files());
        return written ? Checked<QStringList>() : refuse(written.error().text);
    });
}

} // namespace

Checked<Report> Actions::inspect(const Arguments& arguments) {
    return contentsOf(arguments).and_then([&](const FileContents& contents) -> Checked<Report> {
        if (const auto* list = std::get_if<EntryList>(&contents)) {
            return matchedToFederation(*list, arguments).map(qOverload<const EntryList&>(Inspection::of));
        }
        return std::visit([](const auto& each) { return Inspection::of(each); }, contents);
    });
}

Checked<Report> Actions::import(const Arguments& arguments) {
    const auto eventOrGames = [](const InputFile& file) {
        // Why a text is no list of players is beside the point here.
        const bool isList = FileReader::formatOf(file) == FileReader::Format::EntryList;
        return isList ? Expected<FileContents>(EntryList{}) : FileReader::read(file);
    };
    auto read = FileReader::load(arguments.file).and_then(eventOrGames);
    return std::move(read).and_then([&](FileContents contents) -> Checked<Report> {
        if (const auto* games = std::get_if<GameCollection>(&contents)) {
            return attachGames(arguments, *games);
        }
        auto* imported = std::get_if<ImportedEvent>(&contents);
        if (imported == nullptr) {
            return refuse(
                formatText(tr("%1, line 1: This is neither a rating file nor a PAPP workfile. A list of players "
                              "goes in with add-players."),
                           arguments.file));
        }
        const auto kept = arguments.roundsPlayed
                              ? EventImport::keepFirstRounds(imported->division, *arguments.roundsPlayed)
                              : Expected<void>();
        return kept.and_then([&] { return createFrom(arguments, std::move(imported->division), imported->warnings); });
    });
}

Checked<Report> Actions::addPlayers(const Arguments& arguments, Host& host) {
    auto list = contentsOf(arguments)
                    .and_then([&](const FileContents& file) { return FileReader::playersOf(file, arguments.file); })
                    .and_then([&](const EntryList& listed) { return matchedToFederation(listed, arguments); });
    if (!list) {
        return refuse(list.error());
    }
    list->goesByGrade = !arguments.division;
    const bool isClear = arguments.division || !host.event().hasSeveralDivisions();
    int added = 0;
    const auto command = [&, usual = isClear ? std::optional(host.current().id) : std::nullopt](Event& event) {
        const int before = ListCommands::entriesIn(event);
        Outcome outcome = ListCommands::add(event, *list, usual, true);
        added = ListCommands::entriesIn(event) - before;
        return outcome;
    };
    return host.run(command).map(
        [&](const Change& change) { return Report{change.summary, {{"added", added}}, change.notes}; });
}

Checked<Report> Actions::setLogo(const Arguments& arguments) {
    return LetterheadCommands::readLogo(arguments.file).and_then([&](const Picture& logo) {
        // It is the whole event's, so no division has to be named.
        return withEvent(arguments, [&](const Arguments&, Host& host) {
            return host.run(LetterheadCommands::setLogo, logo).map(summaryOf);
        });
    });
}

Checked<Report> Actions::exportTo(const Arguments& arguments, Host& host) {
    const auto write = arguments.format == siteFormat ? writeSite : writeExport;
    return write(arguments, host).map([&](const QStringList& notes) {
        return Report{formatText(tr("Wrote %1"), shownPath(arguments.output)), {{"path", arguments.output}}, notes};
    });
}

} // namespace outflank
