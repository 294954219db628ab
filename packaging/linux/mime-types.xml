<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-outflank-event">
    <comment>Outflank event</comment>
    <comment xml:lang="fr">Tournoi Outflank</comment>
    <comment xml:lang="ja">Outflank の大会</comment>
    <comment xml:lang="ko">Outflank 대회</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="outflank"/>
    <glob pattern="*.outflank"/>
  </mime-type>
  <mime-type type="application/x-outflank-backup">
    <comment>Backup of an Outflank event</comment>
    <comment xml:lang="fr">Sauvegarde d’un tournoi Outflank</comment>
    <comment xml:lang="ja">Outflank の大会のバックアップ</comment>
    <comment xml:lang="ko">Outflank 대회 백업</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="outflank"/>
    <glob pattern="*.outflank-backup"/>
  </mime-type>
</mime-info>
