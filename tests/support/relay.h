#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace outflank::testing {

/// The Wi-Fi between a table and its desk, on loopback.
class Relay : public QObject {
public:
    explicit Relay(int deskPort) {
        m_server.listen(QHostAddress::LocalHost);
        connect(&m_server, &QTcpServer::newConnection, this, [this, deskPort] {
            QTcpSocket* near = m_server.nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, deskPort);
            near->setProperty("dead", m_isDown);
            for (const auto& [from, to] : {std::pair{near, far}, {far, near}}) {
                connect(from, &QTcpSocket::readyRead, to, [=] {
                    const QByteArray bytes = from->readAll();
                    if (!near->property("dead").toBool() && to->isOpen()) {
                        to->write(bytes);
                    }
                });
                connect(from, &QTcpSocket::disconnected, to, [=] {
                    if (!near->property("dead").toBool()) {
                        to->disconnectFromHost();
                    }
                });
            }
        });
    }

    QString through(QUrl link) const {
        link.setPort(m_server.serverPort());
        return link.toString();
    }

    /// Nothing gets through, and neither end is told.
    void drop() {
        m_isDown = true;
        for (QTcpSocket* near : m_server.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)) {
            near->setProperty("dead", true);
        }
    }

    /// The table's old connections are reset; the desk's ends stay open, as after a real drop.
    void comeBack() {
        m_isDown = false;
        for (QTcpSocket* near : m_server.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)) {
            near->abort();
        }
    }

private:
    QTcpServer m_server;
    bool m_isDown = false;
};

} // namespace outflank::testing
