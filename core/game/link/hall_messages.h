#pragma once

#include "core/game/table/field_reader.h"
#include "core/game/table/table_game.h"

#include <variant>

// What goes over the hall's sockets; docs/reference/hall-protocol.md describes it. Each message lists its fields once,
// for reading and for writing.
namespace outflank {

inline constexpr int protocolVersion = 1;

enum class LiveView : std::uint8_t { Find, Results, Standings, Crosstable, Finals, Boards, Prizes, Player };
constexpr auto enumNames(LiveView /*tag*/) {
    return nameList("find", "results", "standings", "crosstable", "finals", "boards", "prizes", "player");
}

namespace message {

/// Of a count, and of the number that tells one call or order from the next.
inline constexpr int largestNumber = FieldReader::largestCount;

struct Hello {
    static constexpr auto type = "hello";
    std::string device;
    std::string language; ///< its reader's; empty for the desk's

    void fields(auto& each) {
        each("device", device);
        each.optional("language", language);
    }
};

/// A whole log, so that a message that is repeated, late or lost does no harm.
struct Log {
    static constexpr auto type = "log";
    GameId game{};
    int serial = 0;
    PerSide<std::string> names;
    GameLog log;

    void fields(auto& each) {
        each("game", game)("serial", serial)("black", names.black)("white", names.white)("log", log);
    }
    bool operator==(const Log&) const = default;
};

/// The game on the table's screen, and how far its time has run.
struct Beat {
    static constexpr auto type = "beat";
    GameId game{};
    int serial = 0;
    int events = 0;
    Millis until{};
    std::string language; ///< as in Hello, since the reader may switch; empty for no change

    void fields(auto& each) {
        each("game", game)("serial", serial)("events", events)("until", until);
        each.optional("language", language);
    }
};

struct Call {
    static constexpr auto type = "call";
    int number = 0;

    void fields(auto& each) { each("number", number); }
};

struct Done {
    static constexpr auto type = "done";
    int number = 0;
    bool acted = false;

    void fields(auto& each) { each("number", number)("acted", acted); }
};

struct Code {
    static constexpr auto type = "code";
    std::string device;
    std::string code;

    void fields(auto& each) { each("device", device)("code", code); }
};

struct Watch {
    static constexpr auto type = "watch";
    LiveView view{};
    int division = 0;     ///< its id; 0 for all
    std::string language; ///< its reader's; empty for the desk's
    int subject = 0;      ///< a player's number, in the view of one player

    void fields(auto& each) {
        each("view", view);
        each.optional("division", division);
        each.optional("language", language);
        each.optional("subject", subject);
    }
};

/// It shows that the link is alive. The desk answers each Ping and each Beat with one.
struct Ping {
    static constexpr auto type = "ping";

    void fields(auto& /*each*/) {}
};

struct State {
    static constexpr auto type = "state";
    std::string event;
    int table = 0;
    std::string tag;    ///< what the director sees this device as
    std::string notice; ///< why there is no game for it
    int answered = 0;   ///< the last call that the director has seen
    std::string title;
    Log offer;          ///< with no game while there is none
    bool taken = false; ///< the table has another game than this device shows, and `notice` says why it is not offered

    void fields(auto& each) {
        each("event", event)("table", table)("tag", tag)("notice", notice)("answered", answered)("title", title);
        offer.fields(each);
        each.optional("taken", taken);
    }
    bool operator==(const State&) const = default;
};

/// What the desk makes of the game on the table's screen.
struct Verdict {
    static constexpr auto type = "verdict";
    GameId game{};
    int serial = 0;
    int events = 0;        ///< of the log that was judged, once that is confirmed or the game is closed; else 0
    std::string text;      ///< where its result stands
    bool recorded = false; ///< the event holds that result
    bool closed = false;   ///< the event needs nothing more of this game
    std::string trouble;   ///< why the desk does not take this log
    std::string result;    ///< the event's, in words; empty while it has none
    bool differs = false;  ///< the event does not hold what this table has, and will not by itself

    void fields(auto& each) {
        each("game", game)("serial", serial)("events", events)("text", text);
        each("recorded", recorded)("closed", closed)("trouble", trouble);
        each.optional("result", result);
        each.optional("differs", differs);
    }
    bool operator==(const Verdict&) const = default;
};

struct Command {
    static constexpr auto type = "order";
    int number = 0;
    Order order{};
    GameId game{};
    int events = 0;

    void fields(auto& each) { each("number", number)("order", order)("game", game)("events", events); }
};

struct Pending {
    static constexpr auto type = "pending";
    int table = 0;
    std::string tag;

    void fields(auto& each) { each("table", table)("tag", tag); }
};

struct Admitted {
    static constexpr auto type = "admitted";
    std::string key;

    void fields(auto& each) { each("key", key); }
};

struct Refused {
    static constexpr auto type = "refused";
    std::string text;
    bool forGood = false; ///< trying again is of no use

    void fields(auto& each) { each("text", text)("for_good", forGood); }
};

using Any =
    std::variant<Hello, Log, Beat, Call, Done, Code, Watch, Ping, State, Verdict, Command, Pending, Admitted, Refused>;

} // namespace message

class HallMessages {
    DECLARE_PLAIN_TR(HallMessages)

    static OrWhyNot<message::Any> fromJson(const Json& json);
    static Json toJson(message::Any message);
    static OrWhyNot<message::Any> read(std::string_view text);
    static std::string write(message::Any message);
    /// For a table, which cannot go on with a desk that it does not understand.
    static message::Any fromDesk(const Json& json);
};

} // namespace outflank
