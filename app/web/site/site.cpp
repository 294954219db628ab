#include "app/web/site/site.h"

#include "app/views/division_text.h"
#include "app/web/api/public_event.h"
#include "app/web/web_files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>

namespace outflank {
namespace {

constexpr auto byteOrderMark = "\xEF\xBB\xBF";

/// The module after all that it imports. A page that is opened from a folder may load no modules, so they become one
/// script, and their names must not clash.
QString withImports(const QString& module, QStringList& taken) {
    static const QRegularExpression imports(QStringLiteral(R"re(^import [^;]* from "\./(.+)";$)re"),
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression exports(QStringLiteral("^export "), QRegularExpression::MultilineOption);
    taken.append(module);
    QString own = QString::fromUtf8(webFiles().value(module));
    QString needed;
    for (const QRegularExpressionMatch& import : imports.globalMatch(own)) {
        needed += taken.contains(import.captured(1)) ? QString() : withImports(import.captured(1), taken);
    }
    return needed + own.remove(imports).remove(exports);
}

} // namespace

Site::Site() {
    QStringList taken;
    const QByteArray script = ("(() => {\n\"use strict\";\n" + withImports("site.js", taken) + "})();\n").toUtf8();
    const QByteArray style = webFiles()["report.css"] + webFiles()["forms.css"] + webFiles()["live.css"];
    m_links = formatText(
        "<link rel=\"icon\" href=\"%1\">\n<link rel=\"stylesheet\" href=\"%2\">\n<script defer src=\"%3\"></script>",
        m_program.addPart(webFiles()["icon.svg"], "svg"), m_program.addPart(byteOrderMark + style, "css"),
        m_program.addPart(byteOrderMark + script, "js"));
}

void Site::show(const Event& event, std::optional<DivisionId> only) {
    Event shown = publicEvent(event.divisions);
    std::erase_if(shown.divisions, [&](const Division& division) { return only && division.id != *only; });
    const std::shared_ptr<const Event> before = std::exchange(m_event, std::make_shared<const Event>(std::move(shown)));
    m_mark =
        QCryptographicHash::hash(QByteArray::fromStdString(event.uuid), QCryptographicHash::Sha256).toHex().first(16);
    m_api = PublicApi(m_event);
    m_views.follow(*m_event, *before);
    std::erase_if(m_divisions, [&](const auto& each) { return m_event->find(each.first) == nullptr; });
    for (const Division& division : m_event->divisions) {
        m_divisions[division.id].follow(Listings(m_views.of(division)), before->find(division.id));
    }
}

SiteFiles Site::files() {
    SiteFiles site = m_program;
    const SiteWords words;
    const QJsonArray divisions = jsonListOf(m_event->divisions, [&](const Division& division) {
        return QJsonObject{{"id", static_cast<int>(division.id)},
                           {"name", words.text([&] { return DivisionText::name(division); })},
                           {"part", m_divisions.at(division.id).addTo(site)}};
    });
    m_boards.resize(std::min(m_boards.size(), mostBoards));
    const std::vector<LiveBoard> boards = m_api.publicBoards(m_boards);
    const auto boardsMarkup = [&] { return ViewParts::boards(boards, m_event->settings().liveDelay); };
    const QString name = toText(m_event->settings().name);
    QJsonObject latest{{"event", name},
                       {"languages", QJsonArray::fromStringList(Language::codes())},
                       {"divisions", divisions},
                       {"boards", site.addData(words.markup(boardsMarkup))}};
    if (std::exchange(m_latest, latest) != latest) {
        m_changedAt = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    }
    latest["changed"] = m_changedAt;
    site.latest = SiteFiles::scriptWith(latest);
    const QString head = formatText("<meta name=\"outflank-event\" content=\"%1\">\n%2\n%3",
                                    QString::fromLatin1(m_mark), Html::element("title", name).markup(), m_links);
    site.index = byteOrderMark + Html::page("en", head, Html::element("header", Html::element("h1", name)).markup());
    for (const char* file : {"event.json", "boards.json"}) {
        site.api[file] = m_api.file(file, m_boards).value_or(QByteArray());
    }
    return site;
}

} // namespace outflank
