#include "app/web/web_files.h"

#include "app/reports/html.h"
#include "app/text/language.h"
#include "app/text/text.h"
#include "app/web/search_letters.h"

#include <QDirIterator>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace outflank {
namespace {

QJsonObject pageWordsIn(const QString& language) {
    QFile catalog(":/translations/table_" + language + ".ts");
    const bool hasCatalog = catalog.open(QIODevice::ReadOnly); // English has none
    QJsonObject words;
    QString context;
    QString source;
    for (QXmlStreamReader xml(&catalog); hasCatalog && !xml.atEnd();) {
        const QStringView element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : QStringView();
        if (element == u"name") {
            context = xml.readElementText();
        } else if (element == u"source") {
            source = xml.readElementText();
        } else if (element == u"translation") {
            words[context + u'|' + source] = xml.readElementText();
        }
    }
    return words;
}

QByteArray wordsScript() {
    QJsonObject catalogs;
    for (const QString& code : Language::codes()) {
        catalogs[code] = QJsonObject{{"name", Language::nameOf(code)}, {"words", pageWordsIn(code)}};
    }
    return "export const catalogs = " + QJsonDocument(catalogs).toJson(QJsonDocument::Compact) + ";\n";
}

/// Each is filled by the script of its name.
void addHallPages(QHash<QString, QByteArray>& contents) {
    const auto add = [&](const QString& name, const QStringList& styles, const char* body = "", const char* more = "") {
        QString head = formatText("<title>Outflank</title>\n<link rel=\"icon\" href=\"/files/icon.svg\">\n%1", more);
        for (const QString& style : styles) {
            head += formatText("<link rel=\"stylesheet\" href=\"/files/%1.css\">\n", style);
        }
        head += formatText(R"(<script type="module" src="/files/%1.js"></script>)", name);
        contents[name + ".html"] = Html::page("en", head, body);
    };
    constexpr auto browserCheck = R"(
<noscript><p class="banner failure">The clock needs JavaScript. Allow it in the browser’s settings.</p></noscript>
<script src="/files/old_browser.js"></script>
)";
    add("live", {"report", "forms", "live"});
    add("assistant", {"report", "forms", "person"});
    add("me", {"report", "forms", "person"});
    add("overlay", {"overlay"});
    add("join", {"report", "forms"}, browserCheck);
    add("table", {"forms", "table"}, browserCheck, "<meta name=\"theme-color\" content=\"#0e1311\">\n");
}

QHash<QString, QByteArray> readWebFiles() {
    QHash<QString, QByteArray> contents;
    for (const char* folder : {":/hall", ":/reports"}) {
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            contents[files.fileName()] = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
    }
    contents["words.js"] = wordsScript();
    contents["letters.js"] = searchLettersScript();
    addHallPages(contents);
    return contents;
}

} // namespace

const QHash<QString, QByteArray>& webFiles() {
    static const QHash<QString, QByteArray> files = readWebFiles();
    return files;
}

} // namespace outflank
