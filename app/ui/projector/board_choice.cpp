#include "app/ui/projector/board_choice.h"

namespace outflank {

void BoardChoice::refresh(const Hall* hall, std::optional<DivisionId> only) {
    m_boards.clear();
    m_matches.clear();
    m_behind.clear();
    if (hall == nullptr) {
        m_followed.reset();
        return;
    }
    m_boards = LiveBoards::now(*hall);
    std::erase_if(m_boards, [&](const LiveBoard& board) { return only && board.division != only; });
    for (const LiveBoard& board : m_boards) {
        const Game& game = *hall->plan().game(board.game);
        if (game.match) {
            m_matches[board.game] = *game.match;
        }
        if (game.result && !board.result) {
            m_behind.insert(board.division);
        }
    }
    if (const LiveBoard* board = followed()) {
        follow(board);
    }
}

std::optional<MatchKey> BoardChoice::matchOf(const LiveBoard& board) const {
    return m_matches.contains(board.game) ? std::optional(m_matches.at(board.game).key) : std::nullopt;
}

void BoardChoice::follow(const LiveBoard* board) {
    m_followed = board != nullptr ? std::optional(Place{board->division, board->table, matchOf(*board)}) : std::nullopt;
}

void BoardChoice::moveOnToTheFinal() {
    const LiveBoard* best = top();
    const LiveBoard* held = followed();
    const bool isFinalOn = best != nullptr && matchOf(*best) == MatchKey{} && !best->isOver;
    if (isFinalOn && m_followed && m_followed->match != MatchKey{} && (held == nullptr || held->isOver)) {
        follow(best);
    }
}

const LiveBoard* BoardChoice::boardAt(const Place& place) const {
    const LiveBoard* found = nullptr;
    int latest = 0;
    for (const LiveBoard& board : m_boards) {
        const auto match = m_matches.find(board.game);
        const bool isOfTheMatch =
            board.division == place.division && match != m_matches.end() && match->second.key == place.match;
        if (isOfTheMatch && match->second.number > latest) {
            latest = match->second.number;
            found = &board;
        } else if (latest == 0 && board.table == place.table) {
            found = &board;
        }
    }
    return found;
}

const LiveBoard* BoardChoice::top() const {
    const auto isTheFinal = [&](const LiveBoard& board) { return matchOf(board) == MatchKey{}; };
    if (const auto last = std::ranges::find_if(m_boards, isTheFinal); last != m_boards.end()) {
        return boardAt({last->division, last->table, MatchKey{}});
    }
    // In the finals the names and the clocks are worth showing even with no board.
    const auto found =
        std::ranges::find_if(m_boards, [&](const LiveBoard& board) { return board.position || matchOf(board); });
    return found == m_boards.end() ? nullptr : &*found;
}

} // namespace outflank
