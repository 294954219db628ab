#include "app/exchange/file_reader.h"

#include "app/exchange/federation/federation_list.h"
#include "app/exchange/federation/rating_file.h"
#include "app/exchange/file_limits.h"
#include "app/exchange/games/ggf.h"
#include "app/exchange/games/pgn.h"
#include "app/exchange/games/plain_transcripts.h"
#include "app/exchange/games/wthor.h"
#include "app/exchange/papp/papp_workfile.h"
#include "app/exchange/spreadsheets/zip_archive.h"
#include "app/host/backups/backup_folder.h"
#include "app/text/text.h"
#include "app/views/division_text.h"

namespace outflank {
namespace {

using Format = FileReader::Format;

/// Enough to tell the format by. It ends after two bytes of ASCII, which is inside no character of any encoding.
InputFile beginningOf(const InputFile& file) {
    qsizetype end = 1'000'000;
    if (file.bytes.size() <= end) {
        return file;
    }
    const auto isAscii = [&](qsizetype index) { return static_cast<unsigned char>(file.bytes[index]) < 0x80; };
    while (end > 0 && !(isAscii(end - 1) && isAscii(end - 2))) {
        end -= 2;
    }
    return {file.name, file.bytes.first(end)};
}

Expected<Format> formatOfText(const TextFile& text) {
    static const QRegularExpression markup(QStringLiteral(
        "(?i)^\\s*+(?:<\\?xml|<!doctype|<html|<svg|%PDF-|\\{\\\\rtf|\\{\\s*+[\"}]|\\[\\s*+[{\\[\"\\d]|#!/)"));
    if (text.text().contains(markup)) {
        return refuse(text.at(1, FileReader::tr("This is not a list of players, an event or a record of games.")));
    }
    const std::initializer_list<std::pair<bool (*)(const TextFile&), Format>> tests{
        {Ggf::recognises, Format::Ggf},
        {Pgn::recognises, Format::Pgn},
        {PappWorkfile::recognises, Format::Papp},
        {RatingFile::recognises, Format::Rating},
        {FederationList::recognises, Format::FederationList},
        {PlainTranscripts::recognises, Format::Plain}};
    const auto* found = std::ranges::find_if(tests, [&](const auto& test) { return test.first(text); });
    return found == tests.end() ? Format::EntryList : found->second;
}

/// `inspect` and the desk tell of each game that cannot be right.
GameCollection withDoubts(GameCollection&& collection) {
    for (int number = 0; const RecordedGame& game : collection.games) {
        ++number;
        const auto recorded = game.result && game.result->reason == Reason::Board ? game.result->discs : std::nullopt;
        if (recorded && game.isFinished() && withEmptySquares(*recorded) != game.discs()) {
            collection.warnings.append(
                formatText(FileReader::tr("%1, game %2: The moves do not give its score, %3–%4."), collection.source,
                           number, recorded->black, recorded->white));
        }
    }
    return std::move(collection);
}

/// Being new, like a provisional number, means nothing outside its own event.
Person forAnotherEvent(Person person) {
    person.isNew = false;
    person.number = person.hasProvisionalNumber() && !person.name.empty() ? 0 : person.number;
    return person;
}

EntryList entriesOf(const Event& event, const QString& path) {
    EntryList list{.source = QFileInfo(path).fileName()};
    std::map<int, std::size_t> rowOf;
    for (const Division& division : event.divisions) {
        for (const Player& player : division.players) {
            if (rowOf.emplace(player.person.number, list.entries.size()).second) {
                list.entries.push_back({forAnotherEvent(player.person), static_cast<int>(rowOf.size())});
            }
            list.entries[rowOf[player.person.number]].divisions.append(DivisionText::name(division));
        }
    }
    return list;
}

Expected<FileContents> readAs(Format format, const InputFile& file, const EntryChoices& choices) {
    const auto games = [&](auto parse) {
        return FileLimits::decode(file, FileLimits::gameRecords).and_then(parse).map(withDoubts);
    };
    const auto event = [&](SizeLimit limit, auto parse) {
        return FileLimits::decode(file, limit).and_then(parse).map([&](ImportedEvent&& imported) {
            return EventImport::completed(std::move(imported), file.name);
        });
    };
    switch (format) {
    case Format::Event:
        // As a copy in memory, so that an older file stays as it is.
        return Backup{file.folder.value_or(QDir()).filePath(file.name)}.open().map([&](const Backup::Contents& held) {
            return held.event.hasSeveralDivisions() ? FileContents(entriesOf(held.event, file.name))
                                                    : ImportedEvent{held.event.divisions.front()};
        });
    case Format::EntryList:
        return EntryListReader::read(file, choices);
    case Format::FederationList:
        return FileLimits::decode(file, FileLimits::federationList).and_then(FederationList::parse);
    case Format::Rating:
        return event(FileLimits::ratingFile, RatingFile::toEvent);
    case Format::Papp:
        return event(FileLimits::pappFile, [&](const TextFile& text) { return PappWorkfile::toEvent(text, file); });
    case Format::Plain:
        return games(PlainTranscripts::parse);
    case Format::Pgn:
        return games(Pgn::parse);
    case Format::Ggf:
        return games(Ggf::parse);
    case Format::Wthor:
        break;
    }
    return Wthor::read(file).map(withDoubts);
}

} // namespace

Expected<InputFile> FileReader::load(const QString& path) {
    const QString workfile = QDir(path).filePath(PappWorkfile::fileName);
    return InputFile::read(QFileInfo(path).isDir() && QFileInfo::exists(workfile) ? workfile : path);
}

Expected<Format> FileReader::formatOf(const InputFile& file) {
    if (file.isDatabase()) {
        return Format::Event;
    }
    if (ZipArchive::recognises(file)) {
        return Format::EntryList;
    }
    if (file.bytes.startsWith("\xd0\xcf\x11\xe0")) {
        return refuse(file.atByte(0, tr("This is an old or password-protected Office file. Save it as xlsx or CSV.")));
    }
    if (Wthor::recognises(file)) {
        return Format::Wthor;
    }
    return TextFile::decode(beginningOf(file)).and_then(formatOfText);
}

bool FileReader::holdsGames(const InputFile& file) {
    const Format format = formatOf(file).value_or(Format::EntryList);
    return format == Format::Plain || format == Format::Pgn || format == Format::Ggf || format == Format::Wthor;
}

Expected<FileContents> FileReader::read(const InputFile& file, const EntryChoices& choices) {
    return formatOf(file).and_then([&](Format format) { return readAs(format, file, choices); });
}

Expected<FileContents> FileReader::readPath(const QString& path, const EntryChoices& choices) {
    return load(path).and_then([&](const InputFile& file) { return read(file, choices); });
}

Expected<EntryList> FileReader::playersOf(const FileContents& contents, const QString& source) {
    if (const auto* list = std::get_if<EntryList>(&contents)) {
        return *list;
    }
    const auto* imported = std::get_if<ImportedEvent>(&contents);
    if (imported == nullptr) {
        return refuse(formatText(tr("%1 holds games, not a list of players."), source));
    }
    EntryList list{.source = source, .warnings = {formatText(tr("%1: Only its players were taken."), source)}};
    for (int place = 0; const Player& player : imported->division.players) {
        list.entries.push_back({forAnotherEvent(player.person), ++place});
    }
    return list;
}

} // namespace outflank
