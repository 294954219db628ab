#pragma once

#include "app/reports/exports.h"
#include "app/ui/common/background_job.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/exports/destination.h"
#include "app/ui/exports/rating_form.h"

namespace outflank {

/// Writing the event out: the format, what it cannot hold, and where it goes.
class ExportPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::Destination* destination READ destination CONSTANT)
    Q_PROPERTY(outflank::RatingForm* rating READ rating CONSTANT)
    Q_PROPERTY(QStringList formatNames READ formatNames NOTIFY retranslated)
    Q_PROPERTY(QStringList depthNames READ depthNames NOTIFY retranslated)
    Q_PROPERTY(bool shown MEMBER m_shown WRITE setShown NOTIFY changed)
    Q_PROPERTY(int format MEMBER m_format WRITE setFormat NOTIFY changed)
    Q_PROPERTY(int depth MEMBER m_depth NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(bool allDivisions READ isOfAll WRITE setAllDivisions NOTIFY changed)
    Q_PROPERTY(bool holdsSeveral READ holdsSeveral NOTIFY changed)
    Q_PROPERTY(bool isRating READ isRating NOTIFY changed)
    Q_PROPERTY(bool needsNumbers READ needsNumbers NOTIFY changed)
    Q_PROPERTY(bool searches READ searches NOTIFY changed)
    Q_PROPERTY(bool isResultsText READ isResultsText NOTIFY changed)
    Q_PROPERTY(QStringList notes MEMBER m_notes NOTIFY changed)
    Q_PROPERTY(QString obstacle MEMBER m_obstacle NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY progressed)

public:
    ExportPage(Workspace& workspace, Preferences& preferences, const EventFiles& files, const Federation& federation,
               Club& club);

    Destination* destination() { return &m_destination; }
    RatingForm* rating() { return &m_rating; }
    static QStringList formatNames();
    static QStringList depthNames();
    void setShown(bool shown);
    void setFormat(int format);
    QString description() const;
    bool holdsSeveral() const { return Exports::holdsSeveral(request().format); }
    bool isOfAll() const { return m_wantsAll && holdsSeveral(); }
    void setAllDivisions(bool all);
    bool isRating() const { return request().format == ExportFormat::Elo; }
    bool needsNumbers() const { return isRating() || request().format == ExportFormat::Papp; }
    bool searches() const { return request().format == ExportFormat::Wthor; }
    bool isResultsText() const { return request().format == ExportFormat::ResultsText; }

    void refresh();
    Q_INVOKABLE void chooseRatingFile();
    Q_INVOKABLE void save();
    Q_INVOKABLE void cancel();
    /// Puts the Japanese results text on the clipboard, of all divisions or of the one on show.
    Q_INVOKABLE void copyResults(bool ofAll);

signals:
    void progressed();
    void copied();

private:
    struct Offer {
        QString name;
        QString description;
        ExportRequest request;
    };

    static std::vector<Offer> offers();
    ExportRequest request() const;
    Expected<void> checked(std::span<const Division> divisions, const ExportRequest& wanted) const;
    std::vector<Division> divisionsToWrite() const;
    void setProgress(const QString& text);

    Destination m_destination;
    QString m_usualName;
    RatingForm m_rating;
    bool m_shown = false;
    bool m_wantsAll = true;
    int m_format = 0;
    int m_depth = 0;
    QStringList m_notes;
    QString m_obstacle;
    QString m_progress; ///< empty unless a file is being made
    BackgroundJob m_job;
    BackgroundJob m_trial;
    BackgroundJob m_copying;
};

} // namespace outflank
