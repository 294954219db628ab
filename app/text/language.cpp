#include "app/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <deque>

namespace outflank {
namespace {

// Places in Language::codes().
std::atomic<qsizetype> deskLanguage = 0;
thread_local qsizetype scopedLanguage = -1;

/// Outflank's own catalogs. Qt has one list of translators for all threads, so this one chooses for each.
class Catalogs : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* note, int count) const override {
        static const std::deque<QTranslator> catalogs = loadAll();
        return catalogs[scopedLanguage < 0 ? deskLanguage.load() : scopedLanguage].translate(context, source, note,
                                                                                             count);
    }

private:
    static std::deque<QTranslator> loadAll() {
        std::deque<QTranslator> catalogs;
        for (const QString& code : Language::codes()) {
            // English has none.
            static_cast<void>(catalogs.emplace_back().load("outflank_" + code, QStringLiteral(":/translations")));
        }
        return catalogs;
    }
};

/// It is never taken out, since other threads may be using it. Installing it again tells of the change.
void installCatalogs() {
    static Catalogs catalogs;
    QCoreApplication::installTranslator(&catalogs);
}
Q_COREAPP_STARTUP_FUNCTION(installCatalogs)

QString systemLanguage() {
    // Qt heeds LANGUAGE only on Linux, and scripts choose by it everywhere.
    for (const QString& name : qEnvironmentVariable("LANGUAGE").split(u':') + QLocale::system().uiLanguages()) {
        if (QString code = QString(name).replace(u'_', u'-').section(u'-', 0, 0); Language::codes().contains(code)) {
            return code;
        }
    }
    return QStringLiteral("en");
}

} // namespace

QStringList Language::codes() {
    static const QStringList all{"en", "ko", "ja", "fr"};
    return all;
}

QString Language::nameOf(const QString& code) {
    return QStringList{"English", "한국어", "日本語", "Français"}.value(codes().indexOf(code));
}

void Language::use(const QString& code) {
    const QString wanted = codes().contains(code) ? code : systemLanguage();
    // Dates, numbers and the order of names keep the system's ways as far as they are in that language.
    const QLocale plain(wanted);
    const QLocale system = QLocale::system();
    const bool suitsSystem =
        system.language() == plain.language() || (wanted == "en" && code != wanted && system.language() != QLocale::C);
    QLocale::setDefault(suitsSystem ? system : plain);

    // Qt's own are for its file dialogs and the system's error messages.
    constexpr auto catalogName = "outflank-catalog";
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(catalogName));
    for (const char* module : {"qtbase_", "qtdeclarative_"}) {
        auto* catalog = new QTranslator(QCoreApplication::instance());
        catalog->setObjectName(catalogName);
        if (wanted != "en" && catalog->load(module + wanted, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(catalog);
        }
    }
    deskLanguage = codes().indexOf(wanted);
    installCatalogs();
}

QString Language::inUse() {
    return codes()[scopedLanguage < 0 ? deskLanguage.load() : scopedLanguage];
}

LanguageScope::LanguageScope(const QString& code) : m_outer(scopedLanguage) {
    if (const qsizetype place = Language::codes().indexOf(code); place >= 0) {
        scopedLanguage = place;
    }
}

LanguageScope::~LanguageScope() {
    scopedLanguage = m_outer;
}

} // namespace outflank
