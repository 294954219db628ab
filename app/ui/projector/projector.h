#pragma once

#include "app/ui/projector/board_choice.h"
#include "app/ui/projector/featured_board.h"
#include "app/ui/projector/screen_choice.h"
#include "app/ui/projector/shown_slide.h"

#include <span>

namespace outflank {

/// Decides which slide is on the wall, from what the director has chosen and what has just happened.
class Projector : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The hall’s page owns it")
    Q_PROPERTY(bool on MEMBER m_isOn WRITE setOn NOTIFY changed)
    Q_PROPERTY(bool held MEMBER m_isHeld WRITE setHeld NOTIFY changed)
    Q_PROPERTY(QString event MEMBER m_event NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString livePage MEMBER m_livePage NOTIFY changed)
    Q_PROPERTY(outflank::ShownSlide* slide READ slide CONSTANT)
    Q_PROPERTY(outflank::FeaturedBoard* board READ board CONSTANT)
    Q_PROPERTY(outflank::ScreenChoice* screens READ screens CONSTANT)
    Q_PROPERTY(QStringList topicNames READ topicNames NOTIFY choicesChanged)
    Q_PROPERTY(QStringList boardNames MEMBER m_boardNames NOTIFY choicesChanged)
    Q_PROPERTY(QStringList divisionNames MEMBER m_divisionNames NOTIFY choicesChanged)
    Q_PROPERTY(int topic READ topic WRITE setTopic NOTIFY changed)
    Q_PROPERTY(int division READ division WRITE setDivision NOTIFY changed)
    Q_PROPERTY(int featured READ featured WRITE setFeatured NOTIFY changed)

public:
    /// How long the last board of a final stays before the podium.
    static constexpr Millis applauseTime{15'000};

    explicit Projector(const std::unique_ptr<Hall>& hall);

    bool isOn() const { return m_isOn; }
    void setOn(bool on);
    void keepToBoards() { m_topic = Topic::Board; }
    /// The Review page's game takes the wall, until its title is empty or the director chooses something else.
    void showReview(const QString& title);
    bool showsReview() const { return !m_review.isEmpty(); }
    void setHeld(bool isHeld);
    void refresh();
    /// Goes round.
    Q_INVOKABLE void step(int by);
    /// A slide's time is up. Once all is decided, only the podiums take turns.
    Q_INVOKABLE void advance();

    QString title() const { return m_slide.title(); }
    ShownSlide* slide() { return &m_slide; }
    FeaturedBoard* board() { return &m_board; }
    ScreenChoice* screens() { return &m_screens; }
    static QStringList topicNames();
    /// A place in `topicNames`.
    int topic() const { return static_cast<int>(m_topic); }
    void setTopic(int place);
    /// A place in `boardNames`, whose first entry is the top board in play.
    int featured() const;
    void setFeatured(int place);
    /// A place in `divisionNames`, whose first entry is all of them. That list is empty for one division.
    int division() const;
    void setDivision(int place);

signals:
    void choicesChanged();
    void reviewChanged();
    /// Another slide is on, whose time begins.
    void turned();

private:
    enum class Topic : std::uint8_t { Everything, Pairings, Standings, Bracket, Board, Podium };

    /// What names a slide while others come and go.
    struct Position {
        Topic topic = Topic::Everything;
        DivisionId division{};
        int page = 0;

        bool operator==(const Position&) const = default;
    };

    void followHeldBoard();
    const LiveBoard* featuredBoard() const;
    void makeSlides(std::span<const Division> divisions);
    /// Returns whether it has a podium.
    bool addSlides(const DivisionViews& views);
    void announce(Position news);
    /// Of the slides that the director's choice leaves, in their order.
    std::vector<Position> positions() const;
    void turnTo(Position position);
    void showSlide();
    void listChoices();

    const std::unique_ptr<Hall>& m_hall;
    bool m_isOn = false;
    WakeLock m_screenOn;
    QTimer m_ticker;
    QString m_event;
    QString m_livePage;
    QString m_review;

    Topic m_topic = Topic::Everything;
    std::optional<DivisionId> m_only;
    bool m_isHeld = false;
    bool m_isBoardChosen = false; ///< and not only held
    QStringList m_divisionNames;
    QStringList m_boardNames;

    std::vector<Division> m_madeFrom;
    std::pair<QString, std::set<DivisionId>> m_madeWith; ///< the language, and whose boards were behind
    std::vector<std::pair<Position, Slide>> m_slides;
    std::set<DivisionId> m_podiums;
    bool m_isAllDecided = false;
    Position m_shown;
    std::optional<std::pair<Millis, Position>> m_podiumDue;

    BoardChoice m_boards;
    ShownSlide m_slide;
    FeaturedBoard m_board;
    ScreenChoice m_screens;
};

} // namespace outflank
