#include "app/ui/clock/linked_table.h"

#include "app/host/key_ring.h"
#include "app/net/protocol/message_number.h"

namespace outflank {

LinkedTable::Link::Link(LinkedTable& owner, std::string device)
    : TableLink(owner.m_table.live()), m_owner(owner), m_archive(*owner.m_file.archive()), m_device(std::move(device)) {
    const auto latest = m_archive.ids().empty() ? nullptr : m_archive.find(m_archive.ids().front());
    if (!latest) {
        setRefusal(latest.error().toStdString());
    } else if (*latest != nullptr) {
        m_device = (*latest)->device;
        live().load(**latest);
    }
}

LinkedTable::LinkedTable(const DeskAddress& address, const std::string& device, const TimeSource& time,
                         Preferences& preferences, QObject* parent)
    : ViewModel(parent),
      m_address(address),
      m_file("link-" + address.key.left(8)),
      m_table(time, m_file.archive(), preferences, tr("Linked table"), this),
      m_link(*this, device),
      m_socket([this](const message::Any& message) {
          if (!std::holds_alternative<message::Ping>(message)) {
              m_link.receive(message);
              emit changed();
          }
      }) {
    connect(&m_table.live(), &LiveGame::changed, this, [this] {
        m_link.reportGame();
        emit changed();
    });
    connect(&m_socket, &DeskLink::opened, this, [this] {
        m_link.greet();
        emit changed();
    });
    connect(&m_socket, &DeskLink::lost, this, &LinkedTable::changed);
    connect(&m_socket, &DeskLink::due, this, [this] { m_link.keepInTouch(); });
    m_socket.open(address);
}

LinkedTable::~LinkedTable() {
    blockSignals(true);
    m_table.blockSignals(true);
    m_table.pause(); // while the desk can still be told
    m_table.live().disconnect(this);
}

void LinkedTable::useDesk(const DeskAddress& spare) {
    m_address = {spare.host, spare.port, m_address.key};
    m_socket.open(m_address);
}

QString LinkedTable::status() const {
    return isUp() ? formatText(tr("Linked as %1"), deviceTag(m_link.device())) : tr("No link to the desk");
}

QString LinkedTable::heading() const {
    const message::State& desk = m_link.desk();
    return desk.table > 0 ? formatText(tr("Table %1 · %2"), desk.table, desk.event)
                          : formatText(tr("Looking for the desk at %1…"), m_address.desk());
}

QString LinkedTable::delivery() const {
    const QString unsent = tr("The desk does not have the result yet. Leave this clock open: it is sent by itself.");
    return toText(m_link.delivery(unsent.toStdString()));
}

void LinkedTable::callArbiter() {
    m_link.callArbiter(newMessageNumber());
    emit changed();
}

} // namespace outflank
