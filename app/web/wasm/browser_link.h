#pragma once

#include "core/game/link/table_link.h"
#include "core/game/table/record_fields.h"

namespace outflank {

/// A TableLink whose socket and storage are the page's. What it has for them waits for the end of the call.
class BrowserLink : public TableLink {
    DECLARE_PLAIN_TR(BrowserLink)

    using TableLink::TableLink;

    /// False if the call is not the link's.
    bool act(const std::string& call, RecordReader& fields);
    /// Becomes the latest, and is to be stored.
    void keepCopy(const StoredGame& game) override;
    void setLanguage(std::string code) { m_language = std::move(code); }
    const std::string& title() const { return m_title; }
    /// How the link stands, and what is to be sent and stored.
    Json takeView();

private:
    struct Kept {
        StoredGame game;
        std::string title;
        bool isUnsaved = false;

        void fields(auto& each) {
            each("game", game.id)("serial", game.attempt)("black", game.names.black)("white", game.names.white);
            each("savedAt", game.savedAt)("title", title);
        }
    };

    void send(const message::Any& message) override { m_outbox.push_back(HallMessages::toJson(message)); }
    void hangUp() override { m_hangsUp = true; }
    std::string device() const override { return m_device; }
    std::string language() const override { return m_language; }
    std::vector<GameId> keptGames() const override;
    const StoredGame* findKept(GameId id) override;
    PlayMode usualMode() const override { return m_usualMode; }
    void showTitle(const std::string& title) override { m_title = title; }

    std::string m_device;
    std::string m_language;
    std::string m_title;
    PlayMode m_usualMode = PlayMode::ClockOnly;
    std::vector<Kept> m_kept; ///< the latest first
    Json m_outbox = Json::array();
    bool m_hangsUp = false;
};

} // namespace outflank
