#include "app/ui/hall/hall_page.h"

#include "app/host/inbox.h"
#include "app/net/client/desk_link.h"
#include "app/text/text.h"
#include "app/text/typed.h"

namespace outflank {

static_assert(HallPage::Nothing == static_cast<int>(TableStatus::Need::Nothing));

HallPage::HallPage(Workspace& workspace, OpenClocks& clocks, PrintPage& printing, Preferences& preferences,
                   const TimeSource& time)
    : DeskModel(workspace), m_clocks(clocks), m_printing(printing), m_preferences(preferences), m_time(time) {
    connect(&workspace, &Workspace::leaving, this, [this] {
        emit m_commentary.projector()->closeAsked();
        m_hall.reset();
    });
    connect(&workspace, &Workspace::switched, this, &HallPage::openHall);
    connect(&clocks, &OpenClocks::windowsChanged, this, [this] {
        if (m_hall) {
            m_hall->briefSoon();
        }
    });
}

void HallPage::openHall() {
    if (m_workspace.isOpen()) {
        m_hall = std::make_unique<Hall>(m_workspace.host(), m_time, &m_clocks);
        m_hall->trustCards(m_phones.trustsCards());
        connect(m_hall.get(), &Hall::changed, this, &HallPage::refresh);
        connect(m_hall.get(), &Hall::ticked, this, &HallPage::refresh);
        connect(m_workspace.host().logs().get(), &GameArchive::saved, m_hall.get(), [this] {
            if (!isShared()) {
                m_hall->briefSoon();
            }
        });
        connect(&m_workspace.host(), &Host::received, this, [this](const QString& summary) {
            // Not over a refusal that the director may still be reading.
            if (!m_workspace.hasFailed()) {
                m_workspace.say(summary);
            }
        });
        m_port = m_preferences.value(setting("port"), usualPort).toString();
        findNetworks();
        const QHostAddress former(m_preferences.value(setting("address")).toString());
        m_network = std::max(0, placeIn(m_networks, former, &Network::address));
        emit networksChanged();
    }
    refresh();
}

/// An event keeps its address and port, because its cards name them.
QByteArray HallPage::setting(const QByteArray& name) const {
    return "hall/" + name + '-' + QByteArray::number(qulonglong{m_workspace.event().divisions.front().settings.seed});
}

QStringList HallPage::networkNames() const {
    return toTexts(m_networks, [](const Network& each) {
        return each.address.isLoopback() ? tr("This computer only")
                                         : formatText(tr("%1 (%2)"), each.address.toString(), each.name);
    });
}

void HallPage::findNetworks() {
    if (isShared()) {
        return;
    }
    const QStringList before = networkNames();
    m_networks = localNetworks();
    if (networkNames() != before) {
        m_network = 0;
    }
    emit networksChanged();
}

void HallPage::openFirewallSettings() {
    if (!hasFirewallSettings() || !Firewall::ofSystem().openSettings()) {
        m_workspace.fail(tr("The firewall’s settings did not open. Look for “firewall” in the system’s settings."));
    }
}

void HallPage::setShared(bool on) {
    const auto port = parseDigits(Typed::plain(m_port));
    if (!m_hall || on == isShared() || !m_workspace.requireWritable()) {
        return;
    }
    if (!on) {
        m_preferences.setValue(setting("shared"), false);
        m_hall->stopSharing();
        m_workspace.say(tr("No longer shared. Linked clocks run on, and send their games when you share again."));
    } else if (!port || *port > std::numeric_limits<quint16>::max()) {
        m_workspace.fail(formatText(tr("“%1” is not a port. The usual one is %2."), m_port, usualPort));
    } else if (m_network >= std::ssize(m_networks)) {
        m_workspace.fail(tr("This computer is on no network."));
    } else {
        const QHostAddress& address = m_networks[m_network].address;
        const auto shared = m_hall->share(address, static_cast<quint16>(*port), address.toString());
        if (!shared) {
            m_workspace.fail(formatText(tr("%1 If another event is shared, choose another port."), shared.error()));
            return;
        }
        m_port = toText(m_hall->url().port());
        m_preferences.setValue(setting("port"), m_port);
        m_preferences.setValue(setting("address"), address.toString());
        // Practice events have one seed, so the next would be taken for this one.
        m_preferences.setValue(setting("shared"), !current().settings.practice);
        m_workspace.say(address.isLoopback() ? tr("Shared on this computer only: no phone can reach it.")
                                             : tr("Shared in the hall. Print the table cards next."));
        emit networksChanged();
    }
}

void HallPage::printCards() {
    if (!isShared()) {
        return;
    }
    std::vector<HallCard> cards{{.link = m_hall->url().toString(), .address = address()}};
    for (const int table : m_tables) {
        cards.push_back({table, m_hall->linkOf(table).toString(), address() + "/join", m_hall->codeOf(table)});
    }
    m_printing.show(std::move(cards));
}

void HallPage::order(Order order) {
    if (m_hall) {
        // Each division starts by itself, but an alarm stops them all.
        m_hall->orderAll(order, order == Order::Start ? std::optional(current().id) : std::nullopt);
    }
}

bool HallPage::haveAllConfirmed() const {
    const auto& call = m_hall ? m_hall->broadcast() : std::nullopt;
    return !call || call->unconfirmed.empty();
}

bool HallPage::isPaused() const {
    const auto& call = m_hall ? m_hall->broadcast() : std::nullopt;
    return call && call->order == Order::Pause;
}

QString HallPage::broadcast() const {
    const auto& call = m_hall ? m_hall->broadcast() : std::nullopt;
    if (!call || call->unconfirmed.empty()) {
        return isPaused() ? tr("Every table has confirmed the pause.") : QString();
    }
    QStringList tables;
    QStringList unlinked;
    QStringList choosing;
    for (const auto& [table, game] : call->unconfirmed) {
        tables.append(toText(table));
        const TableStatus status = TableStatuses(*m_hall).of(table);
        if (status.link != TableStatus::Link::Linked && !m_clocks.isOpen(game)) {
            unlinked.append(toText(table));
        } else if (!status.hasColours && call->order == Order::Start) {
            choosing.append(toText(table));
        }
    }
    const auto about = [](const QString& pattern, const QStringList& some) {
        return some.isEmpty() ? QString() : formatText(pattern, some.join(tr(", "))) + u' ';
    };
    const std::array patterns{tr("Tables that did not start: %1."), tr("Tables that have not confirmed the pause: %1."),
                              tr("Tables that did not resume: %1.")};
    return (about(patterns[static_cast<std::size_t>(call->order)], tables) +
            about(tr("No clock is linked at: %1."), unlinked) +
            about(tr("The colours are not yet chosen at: %1."), choosing))
        .trimmed();
}

void HallPage::endBroadcast() {
    if (m_hall) {
        m_hall->endBroadcast();
    }
}

void HallPage::acceptPlainResults() {
    for (const GameId game : std::exchange(m_plainResults, {})) {
        m_clocks.acceptResult(game);
    }
}

void HallPage::accept(int table) {
    if (const Claim* claim = claimAt(table)) {
        m_clocks.acceptResult(claim->game);
    }
}

void HallPage::acceptFromClock(int table) {
    if (const Claim* claim = claimAt(table)) {
        m_workspace.run(Inbox::acceptFrom, Claim(*claim), DeviceOwner::clockOf(table));
    }
}

void HallPage::acceptFromPhone(int table, int place) {
    const Claim* claim = claimAt(table);
    if (const Game* game = claim != nullptr ? m_hall->plan().game(claim->game) : nullptr) {
        // The row has the claim's sides.
        const bool isFirstNamed = (place == 0 ? Side::Black : Side::White) == claim->firstNamed();
        const PlayerKey player = asNamed(*game, game->players)[isFirstNamed ? Side::Black : Side::White];
        m_workspace.run(Inbox::acceptFrom, Claim(*claim),
                        DeviceOwner::phoneOf(m_hall->plan().divisionOf(*game).player(player).person.number));
    }
}

void HallPage::turnDown(int table) {
    if (const Claim* claim = claimAt(table)) {
        m_workspace.show(m_workspace.host().dismiss(claim->game));
    }
}

void HallPage::keepDesksResult(int table) {
    if (const Claim* claim = claimAt(table)) {
        m_workspace.run(Inbox::overrule, GameId{claim->game});
    }
}

void HallPage::acknowledge(int table) {
    if (m_hall) {
        m_hall->acknowledge(table);
    }
}

QString HallPage::selfCheckIns() const {
    const QStringList names = m_hall ? m_hall->people().selfCheckIns() : QStringList();
    constexpr qsizetype mostNamed = 12;
    const QString latest = names.mid(std::max<qsizetype>(0, names.size() - mostNamed)).join(tr(", "));
    return names.isEmpty() ? QString()
                           : formatText(tr("Checked in from their own phones (%1): %2"), names.size(),
                                        names.size() > mostNamed ? u'…' + latest : latest);
}

void HallPage::acknowledgeCheckIns() {
    if (m_hall) {
        m_hall->people().markSeen();
        refresh();
    }
}

void HallPage::refresh() {
    m_tables = m_hall ? m_hall->plan().tables() : std::vector<int>();
    m_plainResults.clear();
    const bool isOver =
        std::ranges::all_of(m_workspace.event().divisions, [](const Division& each) { return each.settings.locked; });
    const bool isMissed = m_hall && !isShared() && !isOver && !m_workspace.isReadOnly() &&
                          m_preferences.value(setting("shared")).toBool();
    m_alert = isMissed ? tr("This event was shared. Share it again, so that its tables can send their results.")
                       : selfCheckIns();
    auto mostPressing = TableStatus::Need::Nothing;
    for (const int table : m_tables) {
        const TableStatuses statuses(*m_hall);
        const TableStatus status = statuses.mayNeedDirector(table) ? statuses.of(table) : TableStatus{};
        if (status.need == TableStatus::Need::Tick && !status.isDoubtful) {
            m_plainResults.push_back(m_hall->plan().claimAt(table)->game);
        }
        if (status.need < mostPressing) {
            mostPressing = status.need;
            m_alert = formatText(tr("Table %1: %2"), table, status.text);
        }
    }
    m_rows.refresh(m_tables.size());
    m_table.refresh();
    m_projector.refresh();
    m_commentary.projector()->refresh();
    emit changed();
}

HallTableRow HallPage::rowAt(int row) const {
    const TableStatus status = m_hall ? TableStatuses(*m_hall).of(m_tables[row]) : TableStatus{};
    return {.table = m_tables[row],
            .black = status.names.black,
            .white = status.names.white,
            .blackTime = status.times.black,
            .whiteTime = status.times.white,
            .running = Sides::of(status.running),
            .link = status.linkText,
            .linked = status.link == TableStatus::Link::Linked,
            .lost = status.link == TableStatus::Link::Lost,
            .need = status.need,
            .progress = status.text,
            .division = status.division,
            .hasColours = status.hasColours,
            .rulings = status.rulings.join(QStringLiteral(" · ")),
            .fromStranger = status.isFromStranger};
}

} // namespace outflank
