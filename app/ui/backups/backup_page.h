#pragma once

#include "app/ui/common/preferences.h"
#include "app/ui/desk/desk_model.h"

namespace outflank {

struct BackupRow {
    QString when;
    QString kind;
    QString progress;
    QString lastStep;
    bool sound = false;

    ROW_ROLES(when, kind, progress, lastStep, sound)
};

/// Where backups go, and those that there are to restore.
class BackupPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QString secondFolder READ secondFolder NOTIFY statusChanged)
    Q_PROPERTY(QString failure READ failure NOTIFY statusChanged)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY listChanged)
    Q_PROPERTY(QStringList eventNames READ eventNames NOTIFY foldersChanged)
    Q_PROPERTY(int chosenFolder MEMBER m_chosenFolder NOTIFY listChanged)
    Q_PROPERTY(int newestSound MEMBER m_newestSound NOTIFY listChanged)
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)

public:
    BackupPage(Workspace& workspace, Preferences& preferences);

    /// Empty if there is none.
    QString secondFolder() const;
    Q_INVOKABLE void useSecondFolder(const QUrl& folder);
    Q_INVOKABLE void dropSecondFolder();
    /// Why the open event's backups are behind; empty while all is well.
    QString failure() const;

    QStringList eventNames() const;
    RowModel* rows() { return &m_rows; }
    /// Lists this computer's backups and the second folder's, and shows the sheet.
    Q_INVOKABLE void show();
    Q_INVOKABLE void lookIn(const QUrl& folder);
    Q_INVOKABLE void chooseFolder(int backupFolder);
    /// For a file that cannot be opened. Returns whether it has a sound backup to offer.
    bool offerFor(const QString& eventPath, const QString& why);
    Q_INVOKABLE void restore(int row);
    void complain(const QString& why);

signals:
    void statusChanged();
    void foldersChanged();
    void listChanged();
    void restoreAsked(const QString& backupPath);

private:
    void followEvent();
    void list(std::vector<BackupFolder> folders, const QString& preferredFolder, const QString& notice);
    std::vector<BackupFolder> knownFolders() const;
    BackupRow rowAt(int row) const;

    Preferences& m_preferences;
    QString m_notice;
    std::vector<BackupFolder> m_folders;
    int m_chosenFolder = -1;
    std::vector<Backup> m_backups;
    int m_newestSound = -1;
    RowModel m_rows{this, &BackupPage::rowAt};
};

} // namespace outflank
