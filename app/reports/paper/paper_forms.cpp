#include "app/exchange/games/kept_openings.h"
#include "app/exchange/games/unknown_colours.h"
#include "app/reports/numbered_board.h"
#include "app/reports/paper/paper_page.h"
#include "app/reports/paper/print_style.h"
#include "app/reports/paper/qr_code.h"
#include "app/text/grade_text.h"
#include "app/text/wording.h"
#include "app/views/sheet_reading.h"
#include "core/formats/teams/team_matches.h"

// Pages that are cut up: each piece names its event and its game.
namespace outflank {
namespace {

struct Form {
    QString event;
    QString place;
    bool asksColours = false; ///< then "black" is only the first-named player
    bool asksDrawHolder = false;
    PerSide<QString> names;
    PerSide<QString> details; ///< the grade, and in a team match the team
    PerSide<QString> discs;
    QString remark;
    QString otherWay; ///< on a card, for those who cannot scan
    Moves opening;
    Transcript transcript;
    QString link;
};

using FormPainter = void (*)(QPainter&, const Form&, const QRectF&);

Form blankForm(const Division& division, const Game& game) {
    return {.event = toText(division.settings.title()),
            .asksColours = game.hasColoursAtTable() || !game.coloursKnown,
            .transcript = {SheetReading::startOf(division, game)}};
}

Form formOf(const Listings& listings, GamePlace place, const Game& game) {
    const Division& division = listings.division();
    Form form = blankForm(division, game);
    form.place = joinedTexts(
        {listings.placeName(place), game.board > 0 ? formatText(PaperLayouts::tr("Board %1"), game.board) : ""});
    for (const Side side : bothSides) {
        const Person& person = division.player(game.players[side]).person;
        form.names[side] = listings.names()(game.players[side]);
        form.details[side] =
            joinedTexts({GradeText::of(person.grade),
                         game.board > 0 ? toText(teamOf(person, division.settings.teams)) : QString()});
    }
    return form;
}

Form formToFillIn(const Listings& listings, GamePlace place) {
    Game game = listings.division().game(place);
    game.transcript = {}; // the form has the start of the game's rules
    if (game.firstNamed == Side::White) {
        game.reverseColours();
    }
    Form form = formOf(listings, place, game);
    form.asksDrawHolder = form.asksColours && !game.drawWinner && listings.division().rulesOf(game).rules.drawRight;
    if (game.drawWinner) {
        form.remark = formatText(PaperLayouts::tr("%1 wins a draw"),
                                 form.asksColours ? form.names[*game.drawWinner] : Wording::side(*game.drawWinner));
    }
    form.opening = form.transcript.moves = KeptOpenings::movesOf(listings.division(), game);
    return form;
}

Form filledForm(const Listings& listings, GamePlace place) {
    const Game& stored = listings.division().game(place);
    const Game game = UnknownColours::resolved(stored).value_or(stored);
    Form form = formOf(listings, place, game);
    form.asksColours = !game.coloursKnown;
    form.transcript = game.transcript;
    // The list may have been replaced since, and the game has its own moves.
    const Moves drawn = KeptOpenings::movesOf(listings.division(), game);
    form.opening = game.transcript.goesOnFrom({.moves = drawn}) ? drawn : Moves();
    form.remark = UnknownColours::remark(game, form.names);
    if (const auto discs = game.result ? game.result->discs : std::nullopt) {
        form.discs = {toText(discs->black), toText(discs->white)};
    }
    return form;
}

constexpr print_style::Type formCaption{7.5, false, print_style::grey};

void paintTickBox(QPainter& painter, QPointF centre) {
    print_style::frame(painter, {centre - QPointF(6.5, 6.5), QSizeF(13, 13)});
}

QString openingLine(const Form& form) {
    const QStringList squares = toTexts(form.opening, &Square::name);
    return squares.isEmpty() ? QString() : formatText(PaperLayouts::tr("Opening: %1"), squares.join(u' '));
}

/// With the details after it, or a line to write it on.
void paintSeatName(QPainter& painter, const Form& form, Side side, const QRectF& box, double typeSize) {
    const QString& name = form.names[side];
    const print_style::Type small{0.75 * typeSize, false, print_style::grey};
    const double details = form.details[side].isEmpty()
                               ? 0
                               : std::min(0.4 * box.width(), print_style::widthOf(form.details[side], small) + 6);
    const double width = std::min(box.width() - details, print_style::widthOf(name, {typeSize}));
    print_style::write(painter, {box.topLeft(), QSizeF(width, box.height())}, name, {typeSize});
    print_style::write(painter, box.adjusted(width + 6, 0, 0, 0), form.details[side], small);
    if (name.isEmpty()) {
        print_style::rule(painter, box.bottomLeft(), box.bottomRight(), 0.3);
    }
}

/// The disc, the name, and a box for the score at the right end.
void paintSeat(QPainter& painter, const Form& form, Side side, const QRectF& row, double typeSize) {
    const QRectF score(row.right() - 44, row.top() + 2, 44, row.height() - 4);
    if (const QPointF centre(row.left() + 7, row.center().y()); form.asksColours) {
        paintTickBox(painter, centre);
    } else {
        print_style::disc(painter, centre, 6.5, side);
    }
    paintSeatName(painter, form, side, row.adjusted(20, 1, -50, -1), typeSize);
    print_style::frame(painter, score);
    print_style::write(painter, score, form.discs[side], {13, true}, Qt::AlignHCenter);
}

QRectF seatRow(const QRectF& seats, Side side) {
    return side == Side::Black ? seats.adjusted(0, 0, 0, -seats.height() / 2)
                               : seats.adjusted(0, seats.height() / 2, 0, 0);
}

/// As on the Japanese card: a tick for each question, and one margin.
void paintQuestions(QPainter& painter, const Form& form, const QRectF& seats) {
    constexpr double pitch = 44;
    QStringList questions{PaperLayouts::tr("Had Black"), PaperLayouts::tr("Won the game"), PaperLayouts::tr("Margin")};
    if (form.asksDrawHolder) {
        questions.insert(1, PaperLayouts::tr("Wins at 32–32"));
    }
    QRectF column(seats.right() - (pitch * static_cast<double>(questions.size())), seats.top(), pitch, seats.height());
    for (const Side side : bothSides) {
        paintSeatName(painter, form, side, seatRow({seats.topLeft(), column.bottomLeft()}, side), 12);
    }
    for (const QString& question : std::as_const(questions)) {
        print_style::writeLine(painter, {column.left() + 1, column.top() - 11, pitch - 2, 11}, question, formCaption,
                               Qt::AlignHCenter);
        if (&question == &questions.constLast()) {
            print_style::frame(painter, column.adjusted(2, 10, 0, -10));
        } else {
            paintTickBox(painter, seatRow(column, Side::Black).center());
            paintTickBox(painter, seatRow(column, Side::White).center());
        }
        column.translate(pitch, 0);
    }
}

void paintBoardLines(QPainter& painter, const QRectF& grid, double labelSize) {
    const double pitch = grid.width() / 8;
    const double margin = 1.6 * labelSize;
    const print_style::Type label{labelSize, false, print_style::grey};
    for (int line = 0; line < 8; ++line) {
        const double offset = line * pitch;
        print_style::rule(painter, {grid.left() + offset, grid.top()}, {grid.left() + offset, grid.bottom()}, 0.4);
        print_style::rule(painter, {grid.left(), grid.top() + offset}, {grid.right(), grid.top() + offset}, 0.4);
        print_style::write(painter, {grid.left() + offset, grid.top() - margin, pitch, margin}, QChar(u'a' + line),
                           label, Qt::AlignHCenter);
        print_style::write(painter, {grid.left() - margin, grid.top() + offset, margin, pitch}, toText(line + 1), label,
                           Qt::AlignHCenter);
    }
    print_style::frame(painter, grid, 1.1);
}

/// The discs as they lie after the opening, for the players to check their board by.
void paintOpening(QPainter& painter, const Form& form, const QRectF& grid) {
    paintBoardLines(painter, grid, 5.5);
    const double pitch = grid.width() / 8;
    const Position position = replay(form.transcript.start, form.opening).value_or(Position(form.transcript.start));
    for (const Side side : bothSides) {
        for (const Square square : squaresOf(position.discs(side))) {
            const auto [row, column] = std::div(square.index, 8);
            print_style::disc(painter, grid.topLeft() + (QPointF(column + 0.5, row + 0.5) * pitch), 0.38 * pitch, side);
        }
    }
}

void paintSlip(QPainter& painter, const Form& form, const QRectF& whole) {
    const double diagram = form.opening.empty() ? 0 : whole.height() - 12;
    const QRectF box = whole.adjusted(0, 0, diagram > 0 ? -diagram - 20 : 0, 0);
    if (diagram > 0) {
        paintOpening(painter, form, {whole.right() - diagram, whole.top() + 8, diagram, diagram});
    }
    const double middle = box.center().x();
    print_style::write(painter, {box.left(), box.top(), box.width() / 2, 18}, form.place, {13, true});
    print_style::write(painter, {middle + 10, box.top(), box.right() - middle - 10, 18}, form.event,
                       {9, false, print_style::grey}, Qt::AlignRight);
    const double signatures = box.right() - (0.22 * box.width());
    const QRectF seats(box.left(), box.top() + 29, signatures - 12 - box.left(), box.height() - 42);
    print_style::write(painter, {signatures, box.top() + 18, 80, 11}, PaperLayouts::tr("Signature"), formCaption);
    if (form.asksColours) {
        paintQuestions(painter, form, seats);
    } else {
        print_style::write(painter, {seats.right() - 52, box.top() + 18, 60, 11}, PaperLayouts::tr("Discs"),
                           formCaption, Qt::AlignHCenter);
        paintSeat(painter, form, Side::Black, seatRow(seats, Side::Black), 12);
        paintSeat(painter, form, Side::White, seatRow(seats, Side::White), 12);
    }
    for (const Side side : bothSides) {
        const double line = seatRow(seats, side).bottom() - 2;
        print_style::rule(painter, {signatures, line}, {box.right(), line}, 0.3);
    }
    const QString hint = PaperLayouts::tr("Empty squares count for the winner.");
    const QRectF foot(box.left(), box.bottom() - 12, box.width(), 12);
    print_style::write(painter, foot, hint, formCaption);
    print_style::write(painter, foot.adjusted(print_style::widthOf(hint, formCaption) + 8, 0, 0, 0),
                       joinedTexts({form.remark, openingLine(form)}), {9, true}, Qt::AlignRight);
}

void paintGrid(QPainter& painter, const Transcript& transcript, const QRectF& grid) {
    const double pitch = grid.width() / 8;
    paintBoardLines(painter, grid, 7.5);
    for (const auto& [across, down] : {std::pair{2, 2}, {2, 6}, {6, 2}, {6, 6}}) {
        print_style::disc(painter, grid.topLeft() + QPointF(across * pitch, down * pitch), 1.3, Side::Black);
    }
    for (int index = 0; const auto& disc : numberedBoard(transcript)) {
        const auto [row, column] = std::div(index++, 8);
        const QRectF square(grid.left() + (column * pitch), grid.top() + (row * pitch), pitch, pitch);
        if (disc) {
            print_style::disc(painter, square.center(), 0.44 * pitch, disc->side);
            print_style::write(painter, square, disc->number > 0 ? toText(disc->number) : QString(),
                               {0.42 * pitch, true, disc->side == Side::Black ? Qt::white : Qt::black},
                               Qt::AlignHCenter);
        }
    }
}

void paintTranscriptSheet(QPainter& painter, const Form& form, const QRectF& box) {
    print_style::write(painter, {box.left(), box.top(), box.width(), 12}, form.event, {8, false, print_style::grey});
    print_style::write(painter, {box.left(), box.top() + 12, box.width(), 16},
                       form.place.isEmpty() ? PaperLayouts::tr("Round ____, table ____") : form.place, {11, true});
    paintSeat(painter, form, Side::Black, {box.left(), box.top() + 28, box.width(), 24}, 10);
    paintSeat(painter, form, Side::White, {box.left(), box.top() + 52, box.width(), 24}, 10);
    if (form.asksColours) {
        print_style::write(painter, {box.left(), box.top() + 76, box.width(), 10},
                           PaperLayouts::tr("Tick the player who had Black."), formCaption);
    }
    const double side = std::min(box.width() - 12, box.height() - 112);
    paintGrid(painter, form.transcript, {box.center().x() + 6 - (side / 2), box.top() + 99, side, side});
    print_style::write(painter, {box.left(), box.top() + 101 + side, box.width(), 11},
                       joinedTexts({form.remark, openingLine(form)}), {8}, Qt::AlignRight);
}

void paintCard(QPainter& painter, const Form& form, const QRectF& box) {
    const double side = std::min(box.width() - 40, box.height() - 180);
    print_style::write(painter, {box.left(), box.top(), box.width(), 14}, form.event, {10, false, print_style::grey},
                       Qt::AlignHCenter);
    print_style::write(painter, {box.left(), box.top() + 14, box.width(), 44}, form.place, {32, true},
                       Qt::AlignHCenter);
    // Large, so that no viewer or printer blurs it by scaling.
    painter.drawImage(QRectF(box.center().x() - (side / 2), box.top() + 58, side, side), qrCode(form.link, 12));
    const QRectF rest(box.left() + 6, box.top() + 58 + side, box.width() - 12, 120);
    print_style::write(painter, rest.adjusted(0, 0, 0, -48), form.remark, {11});
    print_style::write(painter, rest.adjusted(0, 74, 0, 0), form.otherWay, {11}, Qt::AlignHCenter);
}

PaperPages formPages(const QString& title, const QList<Form>& forms, QSize cuts, QSizeF room, FormPainter paint) {
    return cutPages({.title = title}, forms.size(), cuts, {{}, room},
                    [=](QPainter& painter, qsizetype index, const QRectF& box) { paint(painter, forms[index], box); });
}

/// In the finals only the games still to be played need a form.
QList<Form> formsToFillIn(const Listings& listings, int round) {
    QList<Form> forms;
    for (const GamePlace place : listings.gamesOf(round)) {
        if (place.part == Part::Main || !listings.division().game(place).result) {
            forms.push_back(formToFillIn(listings, place));
        }
    }
    return forms;
}

} // namespace

PaperPages PaperLayouts::slips(const Listings& listings, int round, const PaperRoom& room) {
    return formPages(formatText(tr("%1: score slips"), listings.roundName(round)), formsToFillIn(listings, round),
                     {1, 6}, room.portrait, paintSlip);
}

PaperPages PaperLayouts::cards(const QString& event, const std::vector<HallCard>& cards, const PaperRoom& room) {
    QList<Form> forms;
    for (const auto& [table, link, address, code] : cards) {
        forms.push_back(
            {.event = event,
             .place = table > 0 ? formatText(tr("Table %1"), table) : tr("Live results"),
             // Android leaves a network that has no internet, and iPhone's quick scanner discards the page.
             .remark = table > 0 ? tr("1. Turn flight mode on, then Wi-Fi.\n2. Join the hall’s Wi-Fi.\n"
                                      "3. Scan with the Camera app, not with a code scanner, and keep the page open.")
                                 : tr("1. Turn flight mode on, then Wi-Fi.\n2. Join the hall’s Wi-Fi.\n"
                                      "3. Scan with the Camera app to find your table."),
             .otherWay = table > 0 ? formatText(tr("Or open %1\nand type %2\nNeeds iOS 15.1, Chrome 96 or later."),
                                                address, code)
                                   : formatText(tr("Or open %1"), address),
             .link = link});
    }
    return formPages(tr("Table cards"), forms, {2, 2}, room.portrait, paintCard);
}

PaperPages PaperLayouts::transcripts(const Listings& listings, int round, bool filled, const PaperRoom& room) {
    QList<Form> forms = filled ? QList<Form>() : formsToFillIn(listings, round);
    for (const GamePlace place : listings.gamesOf(round)) {
        if (filled && !listings.division().game(place).transcript.moves.empty()) {
            forms.push_back(filledForm(listings, place));
        }
    }
    // Spare ones fill the last page.
    while (!filled && (forms.empty() || forms.size() % 4 != 0)) {
        forms.push_back(blankForm(listings.division(), {}));
    }
    return formPages(round > 0 ? formatText(tr("%1: transcripts"), listings.roundName(round)) : tr("Transcripts"),
                     forms, {2, 2}, room.portrait, paintTranscriptSheet);
}

} // namespace outflank
