#include "app/hall/hall_server.h"

#include "app/platform/platform.h"

namespace outflank {

HallServer::HallServer(std::function<void(const Arrival&)> receive) : m_receive(std::move(receive)) {
    allowManyOpenFiles();
    m_thread.start();
    // Made on its thread, because Qt HttpServer has parts that would not move with it.
    auto* maker = new QObject;
    maker->moveToThread(&m_thread);
    const auto make = [this] {
        return new Switchboard([this](Arrival arrival) {
            QMetaObject::invokeMethod(this, [this, arrival = std::move(arrival)] { m_receive(arrival); });
        });
    };
    QMetaObject::invokeMethod(maker, make, Qt::BlockingQueuedConnection, &m_board);
    maker->deleteLater();
    connect(&m_thread, &QThread::finished, m_board, &QObject::deleteLater);
}

HallServer::~HallServer() {
    m_thread.quit();
    m_thread.wait();
}

Expected<quint16> HallServer::listen(const QHostAddress& address, quint16 port) {
    Expected<quint16> opened;
    QMetaObject::invokeMethod(
        m_board, [&] { opened = m_board->gate().listen(address, port); }, Qt::BlockingQueuedConnection);
    return opened;
}

void HallServer::setKeys(const TableKeys& keys) {
    post([this, keys] { m_board->setKeys(keys); });
}

void HallServer::show(const Event& event) {
    post([this, copy = std::make_shared<const Event>(event)] { m_board->feed().show(copy); });
}

void HallServer::show(std::vector<LiveBoard> boards) {
    post([this, boards = std::move(boards)] { m_board->feed().show(boards); });
}

void HallServer::send(LinkId link, message::Any message) {
    post([this, link, message = std::move(message)] { m_board->send(link, message); });
}

void HallServer::close(LinkId link) {
    post([this, link] { m_board->close(link); });
}

} // namespace outflank
