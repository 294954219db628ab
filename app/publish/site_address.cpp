#include "app/publish/site_address.h"

#include "app/text/system_text.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace outflank {
namespace {

/// On every other port the connection begins in plain FTP, and libcurl insists on TLS before it logs in.
constexpr int implicitFtpsPort = 990;

} // namespace

Expected<SiteAddress> SiteAddress::parse(const QString& typed, const QString& user) {
    static const QRegularExpression control(QStringLiteral(R"(\p{Cc})"));
    const QString text = typed.trimmed();
    if (text.isEmpty()) {
        return refuse(tr("Say where the site is to go."));
    }
    // An input method may have typed the address in wide letters.
    const QString narrow = text.normalized(QString::NormalizationForm_KC);
    if (!narrow.contains(u"://")) {
        return SiteAddress{.folder = QDir(text).absolutePath()};
    }
    QUrl url(text.contains(u"://") ? text : narrow);
    if (!url.password().isEmpty()) {
        return refuse(tr("Take the password out of the address. It has a place of its own, where it is not shown."));
    }
    SiteAddress address{.user = url.userName().isEmpty() ? user.trimmed() : url.userName()};
    static const QHash<QString, Kind> kinds{{"sftp", Kind::Sftp},  {"ftps", Kind::Ftps},    {"ftpes", Kind::Ftps},
                                            {"ftp", Kind::Ftps},   {"https", Kind::WebDav}, {"davs", Kind::WebDav},
                                            {"http", Kind::WebDav}};
    if (!url.isValid() || url.host().isEmpty() || url.hasQuery() || url.hasFragment() ||
        !kinds.contains(url.scheme()) || (url.path() + address.user).contains(control)) {
        return refuse(
            tr("That is not a server’s address. It begins with sftp://, ftps:// or, for WebDAV, https://, and "
               "ends with the folder, as in sftp://example.org/~/www/open."));
    }
    address.kind = kinds[url.scheme()];
    if (address.kind == Kind::Ftps) {
        url.setScheme(url.port() == implicitFtpsPort ? "ftps" : "ftp");
    } else if (url.scheme() == u"davs") {
        url.setScheme("https");
    }
    url.setUserInfo({});
    url.setPath(url.path() + (url.path().endsWith(u'/') ? "" : "/"));
    address.url = url;
    if (url.scheme() == u"http" && !address.isOnThisComputer()) {
        return refuse(tr("With http:// anyone could read the password. Use https://."));
    }
    if (address.user.isEmpty() && address.kind != Kind::WebDav) {
        return refuse(tr("Give the user name that you have on that server."));
    }
    return address;
}

bool SiteAddress::isOnThisComputer() const {
    return kind == Kind::Folder || url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

QString SiteAddress::shown() const {
    return kind == Kind::Folder ? shownPath(folder) : url.host();
}

} // namespace outflank
