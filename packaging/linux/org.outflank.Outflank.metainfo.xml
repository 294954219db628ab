<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.outflank.Outflank</id>
  <name>Outflank</name>
  <summary>Tournament manager and game clock for Othello</summary>
  <summary xml:lang="fr">Gestion de tournois et pendule pour Othello</summary>
  <summary xml:lang="ja">オセロの大会運営と対局時計</summary>
  <summary xml:lang="ko">오델로 대회 운영 및 대국 시계</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Outflank runs an Othello (Reversi) event on one laptop with no internet. It registers the players, pairs Swiss
      rounds and round robins, ranks the field, runs the finals and writes the federation’s rating file.
    </p>
    <p>
      Each table has a dual clock, on the laptop or on a phone, that checks moves, rules on time, resignation and fouls,
      and sends the confirmed score back to the event.
    </p>
  </description>
  <launchable type="desktop-id">org.outflank.Desk.desktop</launchable>
  <provides>
    <binary>outflank</binary>
    <binary>outflank-cli</binary>
    <mediatype>application/x-outflank-event</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
