#include "tests/fuzz/parsers.h"

#include "app/exchange/event_import.h"
#include "app/exchange/federation/federation_list.h"
#include "app/exchange/federation/rating_file.h"
#include "app/exchange/games/game_log_json.h"
#include "app/exchange/games/ggf.h"
#include "app/exchange/games/opening_list.h"
#include "app/exchange/games/pgn.h"
#include "app/exchange/games/plain_transcripts.h"
#include "app/exchange/games/position_list.h"
#include "app/exchange/games/sheet_text.h"
#include "app/exchange/games/wthor.h"
#include "app/exchange/papp/papp_workfile.h"
#include "app/net/hall/hall_logs.h"
#include "app/net/protocol/person_messages.h"
#include "app/reports/exports.h"
#include "tests/support/events.h"
#include "tests/support/files.h"
#include "tests/support/workbooks.h"

namespace outflank::testing {
namespace {

void use(const EntryList& list) {
    Division division;
    static_cast<void>(PlayerCommands::addRows(division, list, true));
}

void use(const ImportedEvent& imported) {
    for (const ExportFormat format : {ExportFormat::Elo, ExportFormat::Papp, ExportFormat::Html, ExportFormat::Csv}) {
        static_cast<void>(Exports::make(imported.division, {format}));
    }
}

/// What is written must be readable again.
void use(const GameCollection& collection) {
    static_cast<void>(Wthor::write(collection.games, 2, {}));
    for (const Output& output : {Pgn::write(collection.games), Ggf::write(collection.games)}) {
        const TextFile text("again", QString::fromUtf8(output.bytes));
        const auto again = output.bytes.startsWith('[') ? Pgn::parse(text) : Ggf::parse(text);
        if (!again || again->games.size() != collection.games.size()) {
            qFatal("Written but not read again: %s", qPrintable(again ? QString() : again.error()));
        }
    }
}

void use(const GameLog& log) {
    GameLogJson::ruling(fold(log));
}

void use(const message::Any& message) {
    if (const auto* copy = std::get_if<message::Log>(&message)) {
        HallLogs::faultOf(copy->log);
    }
    if (const auto again = HallMessages::read(HallMessages::write(message)); !again) {
        qFatal("Written but not read again: %s", again.error().c_str());
    }
}

void use(const FileContents& contents) {
    std::visit([](const auto& each) { use(each); }, contents);
}

template <class Item>
void use(const std::vector<Item>& /*items*/) {}

void use(const PaperSheet& /*sheet*/) {}
void use(const QStringList& /*names*/) {}
void use(const PersonMessage& /*message*/) {}

auto ofFile(auto parse) {
    return [parse](const QByteArray& bytes) {
        const auto read = parse(InputFile{"file", bytes});
        if (read) {
            use(*read);
        }
        return read ? QString() : read.error();
    };
}

auto ofText(auto parse) {
    return ofFile([parse](const InputFile& file) { return TextFile::decode(file).and_then(parse); });
}

std::function<QByteArrayList()> written(ExportFormat format, const char* inFolder = nullptr) {
    return [=] {
        QByteArrayList samples;
        for (const int seed : {1, 2}) {
            const Output output = Exports::make(eventfulDivision(seed), {.format = format, .empties = 1}).value();
            samples.append(inFolder != nullptr ? output.folder.at(inFolder) : output.bytes);
        }
        return samples;
    };
}

std::function<QByteArrayList()> typed(const QByteArrayList& samples) {
    return [=] { return samples; };
}

} // namespace

const std::map<std::string, Parser>& parsers() {
    using enum ExportFormat;
    const auto list = ofFile([](const InputFile& file) { return EntryListReader::read(file); });
    // A checksum guards each part of a workbook, so a changed byte would never reach the XML.
    const auto sheet = [list](const QByteArray& rows) {
        return list(zipOf(workbookParts({rows}, "<si><t>Name</t></si>"), ZIP_CM_STORE));
    };
    static const std::map<std::string, Parser> all{
        {"any",
         {ofFile([](const InputFile& file) { return file.isDatabase() ? refuse("database") : FileReader::read(file); }),
          typed({"Ada\nBo", "f5d6", "1 > 2", "& +1;", "[Black \"a\"] f5", "(;GM[Othello];)", "pays = A\n1 B"})}},
        {"entry_list",
         {list, typed({"Title\nid;name;rating;born\n1;\"Roy, L\";1 500;1990\n",
                       "\xc0\xcc\xb8\xa7,\xbc\xd2\xbc\xd3\n\xb1\xe8\xb9\xce\xbc\xf6\n", "Nom\tPrénom\nA\tB",
                       "Name,,Club\nLast,First,\n1. A,B,C\n2. A,B,C\nTotal,2"})}},
        {"workbook", {list, written(Xlsx)}},
        {"worksheet",
         {sheet,
          typed(
              {R"(<row r="1"><c r="A1" t="s"><v>0</v></c></row><row><c t="inlineStr"><is><t>A_x000D_</t></is></c><c/></row><mergeCell ref="A1:B1"/>)"})}},
        {"ods",
         {[list](const QByteArray& rows) { return list(odsOf({rows}, ZIP_CM_STORE)); },
          typed({R"(<table-row><table-cell number-columns-spanned="2"><p>Name</p></table-cell><covered-table-cell/>)"
                 R"(<table-cell><p>Born</p></table-cell></table-row><table-row number-rows-repeated="2">)"
                 R"(<table-cell number-columns-repeated="2"><annotation/><p>A<s/>B</p></table-cell>)"
                 R"(<table-cell date-value="2010-05-03" number-rows-spanned="3"/></table-row>)"
                 R"(<table-row visibility="filter"><table-cell value="1.5"/></table-row>)"})}},
        {"federation_list", {ofText(FederationList::parse), written(Papp, "joueurs.txt")}},
        {"rating_file", {ofText(RatingFile::toEvent), written(Elo)}},
        {"papp",
         {ofText([](const TextFile& file) { return PappWorkfile::toEvent(file, {}); }),
          written(Papp, PappWorkfile::fileName)}},
        {"plain", {ofText(PlainTranscripts::parse), written(Transcripts)}},
        {"openings", {ofText(OpeningList::parse), typed({"f5d6c3 # one\nf5f6\n"})}},
        {"positions",
         {ofText(PositionList::parse),
          typed({"% one\n" + QByteArray(40, 'X') + QByteArray(20, 'O') + "---- X; A1:+2;"})}},
        {"paper_sheet",
         {ofText([](const TextFile& file) { return SheetText::parse(file, Start::Standard); }),
          typed({QByteArray("1 2 ? . . 13 60 ?\n").repeated(8), QByteArray("1,,?,,,13,60,\n").repeated(8)})}},
        {"pgn", {ofText(Pgn::parse), written(ExportFormat::Pgn)}},
        {"ggf", {ofText(Ggf::parse), written(ExportFormat::Ggf)}},
        {"wthor",
         {ofFile([](const InputFile& file) { return Wthor::parse(file, {"a", "b"}, {}); }),
          written(ExportFormat::Wthor, "WTH_2027.wtb")}},
        {"wthor_names",
         {ofFile([](const InputFile& file) { return Wthor::parseNames(file, Wthor::playerWidth); }),
          written(ExportFormat::Wthor, "WTHOR.JOU")}},
        {"hall_message",
         {ofText([](const TextFile& file) {
              return HallMessages::read(file.text().toStdString()).map_error([&](const std::string& why) {
                  return file.about(toText(why));
              });
          }),
          typed(
              {R"({"v":1,"type":"beat","game":7,"serial":0,"events":2,"until":900})",
               R"({"v":1,"type":"log","game":7,"serial":0,"black":"A","white":"B","log":{"rules":"japan","foul_ms":5,)"
               R"("events":[{"at":0,"do":"start"},{"at":5,"do":"score","winner":"draw","black":3,"white":3,"note":"x"}]}})"})}},
        {"person_message",
         {ofText([](const TextFile& file) {
              return PersonMessages::read(file.text()).map_error([&](const QString& why) { return file.about(why); });
          }),
          typed({R"({"v":1,"type":"watch","device":"phone","language":"ja","round":2,"search":"ann"})",
                 R"({"v":1,"type":"enter","number":3,"game":7,"score":"40-24","moves":"f5d6"})"})}},
        {"game_log",
         {ofText(GameLogJson::parseText),
          typed(
              {R"({"rules":"woc","time":"1:00+2","board":true,"until":99000,"events":[{"at":0,"do":"start"},)"
               R"({"at":5,"do":"move","side":"black","square":"f5"},{"at":7,"do":"adjust","side":"white","ms":-9},{"at":8,"do":"pause"},{"at":8,"do":"undo"},)"
               R"({"at":9,"do":"foul","side":"black","penalty":"time"},{"at":9,"do":"count","black":30,"white":20}]})"})}},
    };
    return all;
}

} // namespace outflank::testing
