#pragma once

#include "app/reports/paper/printout.h"
#include "app/ui/common/background_job.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/exports/destination.h"

namespace outflank {

/// What to print, how it will look, and on which printer or into which PDF.
class PrintPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::Destination* destination READ destination CONSTANT)
    Q_PROPERTY(bool editsLetterhead READ editsLetterhead NOTIFY changed)
    Q_PROPERTY(bool hasLogo READ hasLogo NOTIFY changed)
    Q_PROPERTY(QStringList partNames READ partNames NOTIFY retranslated)
    Q_PROPERTY(int part READ part WRITE setPart NOTIFY changed)
    Q_PROPERTY(QStringList roundNames READ roundNames NOTIFY changed)
    Q_PROPERTY(int round MEMBER m_round WRITE setRound NOTIFY changed)
    Q_PROPERTY(bool byRound READ isByRound NOTIFY changed)
    Q_PROPERTY(bool allDivisions MEMBER m_isOfAll WRITE setAllDivisions NOTIFY changed)
    Q_PROPERTY(bool cards READ showsCards NOTIFY changed)
    Q_PROPERTY(int paper READ paper WRITE setPaper NOTIFY changed)
    Q_PROPERTY(QStringList printers MEMBER m_printers NOTIFY changed)
    Q_PROPERTY(int printer MEMBER m_printer NOTIFY changed)
    Q_PROPERTY(int pageCount READ pageCount NOTIFY changed)
    Q_PROPERTY(int page MEMBER m_page WRITE setPage NOTIFY changed)
    Q_PROPERTY(QUrl preview MEMBER m_preview NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    PrintPage(Workspace& workspace, Preferences& preferences, const EventFiles& files);

    /// Round 0 stands for the latest.
    void show(Printable part, int round);
    void show(std::vector<HallCard> cards);
    bool showsCards() const { return !m_cards.empty(); }

    Destination* destination() { return &m_destination; }
    /// For what is handed out, where the venue, the organiser and the logo matter most.
    bool editsLetterhead() const;
    bool hasLogo() const { return !m_workspace.event().settings().logo.isEmpty(); }
    Q_INVOKABLE void chooseLogo(const QUrl& file);
    Q_INVOKABLE void removeLogo() { setLogo({}); }
    static QStringList partNames();
    int part() const { return static_cast<int>(m_part); }
    void setPart(int part);
    QStringList roundNames() const;
    void setRound(int round);
    void setAllDivisions(bool all);
    bool isByRound() const;
    int paper() const;
    void setPaper(int paper);
    int pageCount() const { return *m_printout ? (*m_printout)->pageCount() : 0; }
    void setPage(int page);
    QString obstacle() const { return *m_printout ? QString() : m_printout->error(); }
    QString notice() const;

    Q_INVOKABLE void layOut();
    Q_INVOKABLE void print(int copies);
    Q_INVOKABLE void savePdf();

private:
    void open();
    void setLogo(const Picture& logo);
    void layOut(const std::function<Expected<Printout>()>& make);

    Preferences& m_preferences;
    Destination m_destination;
    Printable m_part = Printable::Pairings;
    int m_round = 0;
    bool m_isOfAll = false;
    std::vector<HallCard> m_cards; ///< in place of the part, if any
    QStringList m_printers;
    int m_printer = 0;
    /// Shared with the jobs, which only read it.
    std::shared_ptr<const Expected<Printout>> m_printout = std::make_shared<Expected<Printout>>();
    int m_page = 0;
    QUrl m_preview;
    BackgroundJob m_layout;
    BackgroundJob m_drawing;
    BackgroundJob m_output;
};

} // namespace outflank
