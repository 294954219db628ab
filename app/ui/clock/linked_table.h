#pragma once

#include "app/net/client/desk_link.h"
#include "app/text/language.h"
#include "app/ui/clock/games_file.h"
#include "app/ui/clock/table.h"
#include "core/game/link/table_link.h"

namespace outflank {

/// The program's clock with a TableLink: its socket, its file and its words.
class LinkedTable : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stand-alone table opens it")
    Q_PROPERTY(bool up READ isUp NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    Q_PROPERTY(QString delivery READ delivery NOTIFY changed)
    Q_PROPERTY(bool recorded READ isRecorded NOTIFY changed)
    Q_PROPERTY(QString nextGame READ nextGame NOTIFY changed)
    Q_PROPERTY(bool calling READ isCalling NOTIFY changed)

public:
    /// `device` is the id that it goes by, unless it has played at this table under another.
    LinkedTable(const DeskAddress& address, const std::string& device, const TimeSource& time, Preferences& preferences,
                QObject* parent);
    ~LinkedTable() override;
    Q_DISABLE_COPY_MOVE(LinkedTable)

    Table* table() { return &m_table; }
    const DeskAddress& address() const { return m_address; }
    /// The same key at a spare desk.
    void useDesk(const DeskAddress& spare);

    bool isUp() const { return m_socket.isUp(); }
    QString status() const;
    /// There is no game to show; heading() and notice() say where and why.
    bool isWaiting() const { return m_link.isWaiting(); }
    QString heading() const;
    QString notice() const { return toText(m_link.desk().notice); }
    /// What keeps this game from the desk, and what the desk has done without it.
    QString trouble() const { return toText(joined({m_link.trouble(), m_link.remark()}, " ")); }
    QString delivery() const;
    bool isRecorded() const { return m_link.isRecorded(); }
    QString nextGame() const { return toText(m_link.nextGame()); }
    bool isCalling() const { return m_link.isCalling(); }

    Q_INVOKABLE void goToNextGame() { m_link.goToNextGame(); }
    Q_INVOKABLE void callArbiter();

private:
    class Link : public TableLink {
    public:
        Link(LinkedTable& owner, std::string device);

        std::string device() const override { return m_device; }

    private:
        void send(const message::Any& message) override { m_owner.m_socket.send(message); }
        void hangUp() override { m_owner.m_socket.close(); }
        std::string language() const override { return Language::inUse().toStdString(); }
        std::vector<GameId> keptGames() const override { return m_archive.ids(); }
        const StoredGame* findKept(GameId id) override { return m_archive.find(id).value_or(nullptr); }
        void keepCopy(const StoredGame& game) override { m_archive.save(game); }
        PlayMode usualMode() const override { return m_owner.m_table.usualMode(); }
        void showTitle(const std::string& title) override { m_owner.m_table.setTitle(toText(title)); }

        LinkedTable& m_owner;
        GameArchive& m_archive;
        std::string m_device;
    };

    DeskAddress m_address;
    GamesFile m_file;
    Table m_table;
    Link m_link;
    DeskLink m_socket;
};

} // namespace outflank
