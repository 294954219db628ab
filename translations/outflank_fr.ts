<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AccessCommands</name>
    <message>
        <source>Forgot device %1, %2</source>
        <translation>Appareil %1 oublié (%2)</translation>
    </message>
    <message>
        <source>Forgot the clock of table %1, whose link is revoked</source>
        <translation>Pendule de la table %1 oubliée, son lien étant révoqué</translation>
    </message>
    <message>
        <source>Made a link for the assistant %1</source>
        <translation>Lien créé pour l’assistant %1</translation>
    </message>
    <message>
        <source>Revoked the link of the assistant %1</source>
        <translation>Lien de l’assistant %1 révoqué</translation>
    </message>
    <message>
        <source>Opened the players’ page</source>
        <translation>Page des joueurs ouverte</translation>
    </message>
    <message>
        <source>Closed the players’ page</source>
        <translation>Page des joueurs fermée</translation>
    </message>
    <message>
        <source>the clock of table %1</source>
        <translation>la pendule de la table %1</translation>
    </message>
    <message>
        <source>the phone of %1</source>
        <translation>le téléphone de %1</translation>
    </message>
    <message>
        <source>Device %1 is %2</source>
        <translation>L’appareil %1 est %2</translation>
    </message>
    <message>
        <source>Device %1 says it is %2</source>
        <translation>L’appareil %1 dit être %2</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>set by the director</source>
        <translation>fixé par le directeur</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>déjà rencontrés</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Created %1. Players: %2. Rounds played: %3 of %4.</source>
        <translation>Création de %1. Joueurs&#xa0;: %2. Rondes jouées&#xa0;: %3 sur %4.</translation>
    </message>
    <message>
        <source>Their game at table %1 still needs a result.</source>
        <translation>Sa partie à la table %1 attend encore un résultat.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Refused events</source>
        <translation>Événements refusés</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>The file’s rounds were not paired by that system. Give --rounds-played 0 to keep only its players.</source>
        <translation>Les rondes du fichier n’ont pas été appariées par ce système. Donnez --rounds-played 0 pour n’en garder que les joueurs.</translation>
    </message>
    <message>
        <source>The finals have no match “%1”.</source>
        <translation>La phase finale n’a pas de match «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The finals came from a rating file, which has no brackets. Import it with --rounds-played to play them anew.</source>
        <translation>La phase finale vient d’un fichier Elo, qui n’a pas de tableau. Importez-le avec --rounds-played pour la rejouer.</translation>
    </message>
    <message>
        <source>The main stage is not over.</source>
        <translation>La phase principale n’est pas terminée.</translation>
    </message>
    <message>
        <source>The event has no finals. Set them with configure --finals.</source>
        <translation>Le tournoi n’a pas de phase finale. Définissez-la avec configure --finals.</translation>
    </message>
    <message>
        <source>The players will choose the colours at the table.</source>
        <translation>Les joueurs choisiront les couleurs à la table.</translation>
    </message>
    <message>
        <source>%1 is not set up.</source>
        <translation>%1&#xa0;: la partie n’est pas préparée.</translation>
    </message>
    <message>
        <source>The event has no teams. Set them with configure --teams.</source>
        <translation>Le tournoi n’a pas d’équipes. Définissez-les avec configure --teams.</translation>
    </message>
    <message>
        <source>All players: %1</source>
        <translation>Tous les joueurs : %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>%1 Give it with --encoding: %2.</source>
        <translation>%1 Indiquez-le avec --encoding&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 holds game records, which go into an existing event. %2 does not exist.</source>
        <translation>%1 contient des parties, à joindre à un tournoi existant. %2 n’existe pas.</translation>
    </message>
    <message>
        <source>%1, line 1: This is neither a rating file nor a PAPP workfile. A list of players goes in with add-players.</source>
        <translation>%1, ligne 1&#xa0;: ce n’est ni un fichier Elo ni un fichier de travail PAPP. Une liste de joueurs s’importe avec add-players.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Discs lost</source>
        <translation>Pions perdus</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Game %1: %2 – %3</source>
        <translation>Partie %1&#xa0;: %2 – %3</translation>
    </message>
    <message>
        <source>This is neither a file of games nor an event.</source>
        <translation>Ce n’est ni un fichier de parties ni un tournoi.</translation>
    </message>
    <message>
        <source>%1, game %2: %3</source>
        <translation>%1, partie %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>No finished game has its moves.</source>
        <translation>Aucune partie terminée n’a ses coups.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vides</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>An event’s reviews are stored, so they are always exact from 24 empty squares. Leave out --empties.</source>
        <translation>Les analyses d’un tournoi sont enregistrées, donc toujours exactes dès 24 cases vides. Omettez --empties.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The players’ page is open.</source>
        <translation>La page des joueurs est ouverte.</translation>
    </message>
    <message>
        <source>The players’ page is closed.</source>
        <translation>La page des joueurs est fermée.</translation>
    </message>
    <message>
        <source>Assistant %1: %2</source>
        <translation>Assistant %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>To accept it</source>
        <translation>Pour le valider</translation>
    </message>
    <message>
        <source>If it is from %1</source>
        <translation>Si c’est %1</translation>
    </message>
    <message>
        <source>To turn it down</source>
        <translation>Pour le refuser</translation>
    </message>
    <message>
        <source>No result waits.</source>
        <translation>Aucun résultat n’attend.</translation>
    </message>
    <message>
        <source>“%1” is not a number and a grade, such as 1=3d.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre et un grade, comme 1=3d.</translation>
    </message>
    <message>
        <source>No promotions are stated. Give them with --place or --wins.</source>
        <translation>Aucune promotion n’est fixée. Donnez-les avec --place ou --wins.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>“%1” is not an IP address and a port, such as 192.168.1.20:8642.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse IP avec un port, comme 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>Table %1 calls the arbiter.</source>
        <translation>La table %1 appelle l’arbitre.</translation>
    </message>
    <message>
        <source>Without their links no table can join, so the event is not shared.</source>
        <translation>Sans leur lien, les tables ne peuvent pas se connecter : le tournoi n’est donc pas partagé.</translation>
    </message>
    <message>
        <source>Results that came last are only on their tables. %1</source>
        <translation>Les derniers résultats arrivés ne sont que sur leurs tables. %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Some of the tables’ logs could not be stored.</source>
        <translation>Certains relevés des tables n’ont pas pu être enregistrés.</translation>
    </message>
    <message>
        <source>Another result of this table is to be answered first. See: outflank-cli inbox</source>
        <translation>Répondez d’abord à un autre résultat de cette table. Voir&#xa0;: outflank-cli inbox</translation>
    </message>
</context>
<context>
    <name>ArbiterPanel</name>
    <message>
        <source>Arbiter</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Faute</translation>
    </message>
    <message>
        <source>No-show</source>
        <translation>Forfait</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Offender</source>
        <translation>Fautif</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Kind of foul</source>
        <translation>Type de faute</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>Pénalité de temps</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Enlever</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>Minutes et secondes</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Reason, for the record</source>
        <translation>Motif, pour mémoire</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>The board and both times go back to the start. The game so far stays in the file, and a result that is already recorded stands until a new one replaces it.</source>
        <translation>L’othellier et les deux temps reviennent au départ. Ce qui a été joué reste dans le fichier, et un résultat déjà enregistré vaut jusqu’à son remplacement.</translation>
    </message>
</context>
<context>
    <name>AssistantList</name>
    <message>
        <source>An assistant’s phone enters results and moves for any table, and checks players in. Give each assistant a link of their own: the journal then says who did what.</source>
        <translation>Le téléphone d’un assistant saisit les résultats et les coups de toute table, et pointe les joueurs. Donnez à chacun son propre lien&#xa0;: le journal dira qui a fait quoi.</translation>
    </message>
    <message>
        <source>The assistant’s name</source>
        <translation>Nom de l’assistant</translation>
    </message>
    <message>
        <source>Make a link</source>
        <translation>Créer un lien</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>Voir le lien</translation>
    </message>
    <message>
        <source>Show the link of %1</source>
        <translation>Voir le lien de %1</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Revoke the link of %1</source>
        <translation>Révoquer le lien de %1</translation>
    </message>
    <message>
        <source>The assistant’s link</source>
        <translation>Le lien de l’assistant</translation>
    </message>
    <message>
        <source>Share the event to see the link.</source>
        <translation>Partagez le tournoi pour voir le lien.</translation>
    </message>
    <message>
        <source>Let only %1 scan this. Whoever has the link can enter results.</source>
        <translation>Ne le faites scanner qu’à %1. Quiconque a le lien peut saisir des résultats.</translation>
    </message>
</context>
<context>
    <name>BackupFolder</name>
    <message>
        <source>Nothing can be written in %1: it is full or read-only.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is not there. Is the stick in?</source>
        <translation>%1 est introuvable. La clé USB est-elle branchée&#xa0;?</translation>
    </message>
</context>
<context>
    <name>BackupSheet</name>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Backups are kept on this computer by themselves. In case it dies, have each result copied to a USB stick as well.</source>
        <translation>Les sauvegardes se font automatiquement sur cet ordinateur. Pour parer à une panne, faites aussi copier chaque résultat sur une clé USB.</translation>
    </message>
    <message>
        <source>Each result is also copied to %1</source>
        <translation>Chaque résultat est aussi copié dans %1</translation>
    </message>
    <message>
        <source>Copy to a stick…</source>
        <translation>Copier sur clé USB…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>Stop copying</source>
        <translation>Ne plus copier</translation>
    </message>
    <message>
        <source>Event to restore</source>
        <translation>Tournoi à restaurer</translation>
    </message>
    <message>
        <source>Look on a stick…</source>
        <translation>Voir sur clé USB…</translation>
    </message>
    <message>
        <source>This computer has no backup yet. For another laptop’s, look on its stick.</source>
        <translation>Cet ordinateur n’a pas encore de sauvegarde. Pour celles d’un autre portable, cherchez sur sa clé USB.</translation>
    </message>
    <message>
        <source>A backup opens as a new file. Nothing is overwritten.</source>
        <translation>Une sauvegarde s’ouvre dans un nouveau fichier. Rien n’est écrasé.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Folder for the copies</source>
        <translation>Dossier des copies</translation>
    </message>
    <message>
        <source>Folder that holds the backups</source>
        <translation>Dossier contenant les sauvegardes</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>Othellier</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
</context>
<context>
    <name>BracketLayout</name>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>To be decided</source>
        <translation>À déterminer</translation>
    </message>
    <message>
        <source>f</source>
        <comment>forfeit, in the bracket</comment>
        <translation>f</translation>
    </message>
    <message>
        <source>Main bracket</source>
        <translation>Tableau principal</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Femmes</translation>
    </message>
    <message>
        <source>Youth</source>
        <translation>Jeunes</translation>
    </message>
    <message>
        <source>%1: won</source>
        <translation>%1&#xa0;: victoire</translation>
    </message>
    <message>
        <source>%1: lost</source>
        <translation>%1&#xa0;: défaite</translation>
    </message>
    <message>
        <source>%1: in play</source>
        <translation>%1&#xa0;: en cours</translation>
    </message>
    <message>
        <source>Play-offs</source>
        <translation>Barrages</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Partie %1 sur %2</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>Les %1 derniers</translation>
    </message>
    <message>
        <source>Places 5 to 8</source>
        <translation>Places 5 à 8</translation>
    </message>
    <message>
        <source>%1 · table %2</source>
        <translation>%1 · table %2</translation>
    </message>
</context>
<context>
    <name>CategoryFields</name>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>age %1 or more</source>
        <translation>%1 ans ou plus</translation>
    </message>
    <message>
        <source>age %1 or less</source>
        <translation>%1 ans ou moins</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>Elo %1 ou plus</translation>
    </message>
    <message>
        <source>rated %1 or less</source>
        <translation>Elo %1 ou moins</translation>
    </message>
    <message>
        <source>gender %1</source>
        <translation>sexe %1</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>tag %1</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tout le monde</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>CategorySheet</name>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>An age is the one reached in the event’s year. A player with no rating or grade is below every one.</source>
        <translation>L’âge est celui atteint dans l’année du tournoi. Un joueur sans Elo ou sans grade est en dessous de tous.</translation>
    </message>
</context>
<context>
    <name>Certificates</name>
    <message>
        <source>Certificates need the final ranking. %1</source>
        <translation>Les diplômes attendent le classement final. %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date on a certificate</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>First prize</source>
        <translation>Premier prix</translation>
    </message>
    <message>
        <source>Second prize</source>
        <translation>Deuxième prix</translation>
    </message>
    <message>
        <source>Third prize</source>
        <translation>Troisième prix</translation>
    </message>
    <message>
        <source>Prize for place %1</source>
        <translation>%1e prix</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>the name on a certificate, with any honorific</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Certificate of Achievement</source>
        <translation>Diplôme d’honneur</translation>
    </message>
    <message>
        <source>The team %1</source>
        <translation>L’équipe %1</translation>
    </message>
    <message>
        <source>in recognition of the team’s fine play at / %1</source>
        <translation>pour son beau résultat lors du tournoi / %1</translation>
    </message>
    <message>
        <source>in recognition of fine play at / %1</source>
        <translation>pour son beau résultat lors du tournoi / %1</translation>
    </message>
    <message>
        <source>Certificate of Promotion</source>
        <translation>Diplôme de grade</translation>
    </message>
    <message>
        <source>who has earned the grade of %2 at / %1</source>
        <translation>qui a obtenu le grade de %2 lors du tournoi / %1</translation>
    </message>
</context>
<context>
    <name>ClockHalf</name>
    <message>
        <source>%1’s clock</source>
        <translation>Pendule&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Outflank: run an Othello event from scripts.</source>
        <translation>Outflank&#xa0;: gérer un tournoi d’Othello par scripts.</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Afficher un seul objet JSON</translation>
    </message>
    <message>
        <source>The event’s file</source>
        <translation>Le fichier du tournoi</translation>
    </message>
    <message>
        <source>A usual kind of event, which the other options change</source>
        <translation>Un type de tournoi courant, que les autres options modifient</translation>
    </message>
    <message>
        <source>The rule set</source>
        <translation>Le règlement</translation>
    </message>
    <message>
        <source>Each player’s time, such as 20:00 or 3:00+2</source>
        <translation>Le temps de chaque joueur, comme 20:00 ou 3:00+2</translation>
    </message>
    <message>
        <source>Decides draws and lots</source>
        <translation>Détermine les tirages au sort</translation>
    </message>
    <message>
        <source>Allow random results</source>
        <translation>Autoriser les résultats aléatoires</translation>
    </message>
    <message>
        <source>From Black’s side: 40-24, 40, +16, = or a forfeit such as wf</source>
        <translation>Du point de vue de Noir&#xa0;: 40-24, 40, +16, = ou un forfait comme wf</translation>
    </message>
    <message>
        <source>Why a recorded result is replaced</source>
        <translation>Motif du remplacement d’un résultat enregistré</translation>
    </message>
    <message>
        <source>As `finals` lists it, such as semi-final-1</source>
        <translation>Tel que `finals` l’affiche, comme semi-final-1</translation>
    </message>
    <message>
        <source>Show the matches of the finals, and who must choose what</source>
        <translation>Afficher les matchs de la phase finale, et qui doit choisir quoi</translation>
    </message>
    <message>
        <source>Set up a match’s next game</source>
        <translation>Préparer la prochaine partie d’un match</translation>
    </message>
    <message>
        <source>Who has Black</source>
        <translation>Qui a les noirs</translation>
    </message>
    <message>
        <source>Who wins a single game on a draw</source>
        <translation>Qui gagne une partie unique en cas de nulle</translation>
    </message>
    <message>
        <source>Record or correct a result of the finals</source>
        <translation>Enregistrer ou corriger un résultat de la phase finale</translation>
    </message>
    <message>
        <source>Which game; by default the latest</source>
        <translation>La partie&#xa0;; par défaut, la dernière</translation>
    </message>
    <message>
        <source>Show the final ranking, which merges the bracket and the table</source>
        <translation>Afficher le classement final, qui réunit le tableau et la phase principale</translation>
    </message>
    <message>
        <source>Show the team standings</source>
        <translation>Afficher le classement par équipes</translation>
    </message>
    <message>
        <source>Show the prize list</source>
        <translation>Afficher le palmarès</translation>
    </message>
    <message>
        <source>Lock a finished event</source>
        <translation>Verrouiller un tournoi terminé</translation>
    </message>
    <message>
        <source>Unlock a finished event</source>
        <translation>Déverrouiller un tournoi terminé</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>Motif, pour le journal</translation>
    </message>
    <message>
        <source>Create an event</source>
        <translation>Créer un tournoi</translation>
    </message>
    <message>
        <source>Change an event’s settings</source>
        <translation>Modifier les réglages d’un tournoi</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>Le fichier à lire</translation>
    </message>
    <message>
        <source>A list’s encoding, where it is unclear</source>
        <translation>L’encodage d’une liste, s’il est incertain</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>La feuille d’un classeur</translation>
    </message>
    <message>
        <source>What each column holds, such as id,name,-,country</source>
        <translation>Le contenu de chaque colonne, comme id,name,-,country</translation>
    </message>
    <message>
        <source>The line of the first player</source>
        <translation>La ligne du premier joueur</translation>
    </message>
    <message>
        <source>A joueurs.txt to match the rows to</source>
        <translation>Un joueurs.txt auquel comparer les lignes</translation>
    </message>
    <message>
        <source>Show what a file holds, as an import would read it</source>
        <translation>Afficher le contenu d’un fichier, tel qu’un import le lirait</translation>
    </message>
    <message>
        <source>Register and check in a list of players</source>
        <translation>Inscrire et pointer une liste de joueurs</translation>
    </message>
    <message>
        <source>Create an event from a rating file or a PAPP workfile, or attach game records to one</source>
        <translation>Créer un tournoi à partir d’un fichier Elo ou d’un fichier de travail PAPP, ou y joindre des parties</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>Ne garder que les N premières rondes</translation>
    </message>
    <message>
        <source>Write the event in another format</source>
        <translation>Écrire le tournoi dans un autre format</translation>
    </message>
    <message>
        <source>The format</source>
        <translation>Le format</translation>
    </message>
    <message>
        <source>pdf: the round; one after the last is the finals</source>
        <translation>pdf&#xa0;: la ronde&#xa0;; celle qui suit la dernière est la phase finale</translation>
    </message>
    <message>
        <source>pdf: the paper</source>
        <translation>pdf&#xa0;: le papier</translation>
    </message>
    <message>
        <source>wthor: where the search for the theoretical score begins</source>
        <translation>wthor&#xa0;: où commence la recherche du score théorique</translation>
    </message>
    <message>
        <source>csv: write 4,5 and part the cells with semicolons</source>
        <translation>csv&#xa0;: écrire 4,5 et séparer les cellules par des points-virgules</translation>
    </message>
    <message>
        <source>Withdraw a player from the next round on</source>
        <translation>Retirer un joueur à partir de la prochaine ronde</translation>
    </message>
    <message>
        <source>The player’s number</source>
        <translation>Le numéro du joueur</translation>
    </message>
    <message>
        <source>Pair and publish the next round</source>
        <translation>Apparier et publier la prochaine ronde</translation>
    </message>
    <message>
        <source>Record or correct a result</source>
        <translation>Enregistrer ou corriger un résultat</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>La ronde</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Give a practice event’s open games random results</source>
        <translation>Donner des résultats aléatoires aux parties en cours d’un tournoi d’essai</translation>
    </message>
    <message>
        <source>Decides the results</source>
        <translation>Détermine les résultats</translation>
    </message>
    <message>
        <source>Show the main stage’s table</source>
        <translation>Afficher le classement de la phase principale</translation>
    </message>
    <message>
        <source>The table after this round</source>
        <translation>Le classement après cette ronde</translation>
    </message>
    <message>
        <source>Share the event in the hall, with no window</source>
        <translation>Partager le tournoi dans la salle, sans fenêtre</translation>
    </message>
    <message>
        <source>HOST:PORT; port 0 picks one</source>
        <translation>HÔTE:PORT&#xa0;; avec le port 0, le choix est automatique</translation>
    </message>
    <message>
        <source>Replay a game log and rule on it</source>
        <translation>Rejouer le relevé d’une partie et en établir le résultat</translation>
    </message>
    <message>
        <source>The log, in JSON</source>
        <translation>Le relevé, en JSON</translation>
    </message>
    <message>
        <source>The division, where the event has several</source>
        <translation>La division, si le tournoi en a plusieurs</translation>
    </message>
    <message>
        <source>List the divisions</source>
        <translation>Lister les divisions</translation>
    </message>
    <message>
        <source>Add a division, with the first’s settings unless others are given</source>
        <translation>Ajouter une division, avec les réglages de la première sauf indication contraire</translation>
    </message>
    <message>
        <source>The division’s name</source>
        <translation>Le nom de la division</translation>
    </message>
    <message>
        <source>Remove a division that has not begun</source>
        <translation>Supprimer une division qui n’a pas commencé</translation>
    </message>
    <message>
        <source>Move a player to another division</source>
        <translation>Passer un joueur dans une autre division</translation>
    </message>
    <message>
        <source>Let them play in both</source>
        <translation>Le faire jouer dans les deux</translation>
    </message>
    <message>
        <source>Take another event’s file in as a division</source>
        <translation>Intégrer le fichier d’un autre tournoi comme division</translation>
    </message>
    <message>
        <source>A folder for a second copy of the backups; by default the desk’s</source>
        <translation>Un dossier pour une seconde copie des sauvegardes&#xa0;; par défaut celui du bureau</translation>
    </message>
    <message>
        <source>Show who has earned which grade, or state the promotions</source>
        <translation>Afficher qui obtient quel grade, ou fixer les promotions</translation>
    </message>
    <message>
        <source>Grades by place, such as 1=4d,2=3d</source>
        <translation>Grades selon la place, par exemple 1=4d,2=3d</translation>
    </message>
    <message>
        <source>Grades by number of wins, such as 4=1d</source>
        <translation>Grades selon les victoires, par exemple 4=1d</translation>
    </message>
    <message>
        <source>State no promotions</source>
        <translation>Ne fixer aucune promotion</translation>
    </message>
    <message>
        <source>The highest grade that can be earned</source>
        <translation>Le plus haut grade que l’on peut obtenir</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>Limites japonaises</translation>
    </message>
    <message>
        <source>Give the waiting matches their tables, where the players choose the colours</source>
        <translation>Mettre à table les matchs en attente, où les joueurs choisissent les couleurs</translation>
    </message>
    <message>
        <source>Make a Swiss for those who are out after the groups</source>
        <translation>Créer un suisse pour les éliminés des poules</translation>
    </message>
    <message>
        <source>Let two players of a team change places</source>
        <translation>Échanger les places de deux joueurs d’une équipe</translation>
    </message>
    <message>
        <source>Give the event a logo for what is printed</source>
        <translation>Donner au tournoi un logo pour les impressions</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Retirer le logo</translation>
    </message>
    <message>
        <source>pdf: what to print. csv: standings, results or players</source>
        <translation>pdf&#xa0;: quoi imprimer. csv&#xa0;: standings, results ou players</translation>
    </message>
    <message>
        <source>Record results from any device that has a table’s link</source>
        <translation>Enregistrer les résultats de tout appareil qui a le lien d’une table</translation>
    </message>
    <message>
        <source>List the results that wait or are in conflict</source>
        <translation>Lister les résultats en attente ou en conflit</translation>
    </message>
    <message>
        <source>Record the result that waits at a table</source>
        <translation>Enregistrer le résultat en attente à une table</translation>
    </message>
    <message>
        <source>Remember its device as that table’s clock</source>
        <translation>Retenir son appareil comme pendule de cette table</translation>
    </message>
    <message>
        <source>Remember its device as the phone of this player</source>
        <translation>Retenir son appareil comme téléphone de ce joueur</translation>
    </message>
    <message>
        <source>Do not record the result that waits at a table</source>
        <translation>Ne pas enregistrer le résultat en attente à une table</translation>
    </message>
    <message>
        <source>Show or change the known devices and the assistants</source>
        <translation>Afficher ou modifier les appareils connus et les assistants</translation>
    </message>
    <message>
        <source>Forget the device with these four letters</source>
        <translation>Oublier l’appareil qui porte ces quatre lettres</translation>
    </message>
    <message>
        <source>Make a link for an assistant of this name</source>
        <translation>Créer un lien pour l’assistant de ce nom</translation>
    </message>
    <message>
        <source>Revoke the link of this assistant</source>
        <translation>Révoquer le lien de cet assistant</translation>
    </message>
    <message>
        <source>Players may check in and report scores</source>
        <translation>Les joueurs peuvent pointer et déclarer leurs scores</translation>
    </message>
    <message>
        <source>The file; a folder for papp, wthor and site</source>
        <translation>Le fichier&#xa0;; un dossier pour papp, wthor et site</translation>
    </message>
    <message>
        <source>Keep the public site up to date in this folder, or at an sftp://, ftps:// or https:// address</source>
        <translation>Tenir le site public à jour dans ce dossier, ou à une adresse sftp://, ftps:// ou https://</translation>
    </message>
    <message>
        <source>sftp: the file with your private key</source>
        <translation>sftp&#xa0;: le fichier de votre clé privée</translation>
    </message>
    <message>
        <source>sftp: the server’s fingerprint, SHA256:…</source>
        <translation>sftp&#xa0;: l’empreinte du serveur, SHA256:…</translation>
    </message>
    <message>
        <source>ftps, https: a certificate to trust in place of the system’s</source>
        <translation>ftps, https&#xa0;: un certificat à croire au lieu de ceux du système</translation>
    </message>
    <message>
        <source>Solve positions exactly</source>
        <translation>Résoudre des positions exactement</translation>
    </message>
    <message>
        <source>The positions, as an .obf file</source>
        <translation>Les positions, en fichier .obf</translation>
    </message>
    <message>
        <source>Review games move by move</source>
        <translation>Analyser des parties coup par coup</translation>
    </message>
    <message>
        <source>A file of games, or an event</source>
        <translation>Un fichier de parties, ou un tournoi</translation>
    </message>
    <message>
        <source>Where the exact search begins; 0 leaves all to the evaluator</source>
        <translation>Où commence la recherche exacte&#xa0;; 0 laisse tout à l’évaluateur</translation>
    </message>
    <message>
        <source>By default, one for each core</source>
        <translation>Par défaut, un par cœur</translation>
    </message>
    <message>
        <source>Find the game that a paper transcript stands for</source>
        <translation>Retrouver la partie d’une feuille de transcription</translation>
    </message>
    <message>
        <source>8 lines of 8 move numbers</source>
        <translation>8 lignes de 8 numéros de coups</translation>
    </message>
    <message>
        <source>Black’s discs</source>
        <translation>Pions de Noir</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>La position de départ</translation>
    </message>
</context>
<context>
    <name>CommentarySheet</name>
    <message>
        <source>Evaluate a game in play</source>
        <translation>Évaluer une partie en cours</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The commentary screen shows a live board with its evaluation and the best move. Put it only where no player can see it. The hall’s projector, the live page and the site never show these.</source>
        <translation>L’écran de commentaire montre une partie en direct avec son évaluation et le meilleur coup. Ne le placez que hors de la vue des joueurs. Le projecteur de la salle, la page du direct et le site ne les montrent jamais.</translation>
    </message>
    <message>
        <source>Open the commentary screen</source>
        <translation>Ouvrir l’écran de commentaire</translation>
    </message>
</context>
<context>
    <name>CommentaryWindow</name>
    <message>
        <source>Commentary – Outflank</source>
        <translation>Commentaire – Outflank</translation>
    </message>
    <message>
        <source>Keep this where no player can see it.</source>
        <translation>À tenir hors de la vue des joueurs.</translation>
    </message>
    <message>
        <source>Featured board</source>
        <translation>Partie vedette</translation>
    </message>
    <message>
        <source>Copy the overlay’s address</source>
        <translation>Copier l’adresse de l’incrustation</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>End the game?</source>
        <translation>Finir la partie&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ConnectionHelpSheet</name>
    <message>
        <source>When phones do not connect</source>
        <translation>Quand les téléphones ne se connectent pas</translation>
    </message>
    <message>
        <source>A phone has connected. Others on the same Wi-Fi will too.</source>
        <translation>Un téléphone s’est connecté. Les autres, sur le même Wi-Fi, le pourront aussi.</translation>
    </message>
    <message>
        <source>After each step, open http://%1 on a phone.</source>
        <translation>Après chaque étape, ouvrez http://%1 sur un téléphone.</translation>
    </message>
    <message>
        <source>1. Put the phone on the same Wi-Fi as this computer, and switch its mobile data off.</source>
        <translation>1. Mettez le téléphone sur le même Wi-Fi que cet ordinateur, et coupez ses données mobiles.</translation>
    </message>
    <message>
        <source>2. %1</source>
        <translation>2. %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>Ouvrir les paramètres du pare-feu</translation>
    </message>
    <message>
        <source>3. A hall’s own Wi-Fi often keeps devices apart. Use a phone’s hotspot or a router of your own, then share again on that network.</source>
        <translation>3. Le Wi-Fi d’une salle isole souvent les appareils. Utilisez le partage de connexion d’un téléphone ou votre propre routeur, puis partagez de nouveau sur ce réseau.</translation>
    </message>
    <message>
        <source>No phone can reach an event that is shared on this computer only. First switch off “Share in the hall”, choose the hall’s network, and share again.</source>
        <translation>Aucun téléphone n’a accès à un tournoi partagé sur cet ordinateur seul. Désactivez d’abord «&#xa0;Partager en salle&#xa0;», choisissez le réseau de la salle, puis partagez à nouveau.</translation>
    </message>
</context>
<context>
    <name>CopyResultsButton</name>
    <message>
        <source>✓ Results copied</source>
        <translation>✓ Résultats copiés</translation>
    </message>
    <message>
        <source>Copy results as text</source>
        <translation>Copier les résultats</translation>
    </message>
</context>
<context>
    <name>CorrectionSheet</name>
    <message>
        <source>Recorded</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>New score</source>
        <translation>Nouveau score</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>from the side of the player named first</source>
        <translation>du point de vue du joueur nommé en premier</translation>
    </message>
    <message>
        <source>They played with the colours reversed</source>
        <translation>Ils ont joué avec les couleurs inversées</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>For the journal</source>
        <translation>Pour le journal</translation>
    </message>
    <message>
        <source>Nothing is changed yet.</source>
        <translation>Rien n’est encore modifié.</translation>
    </message>
    <message>
        <source>These ranks change; published pairings stay.</source>
        <translation>Ces rangs changent&#xa0;; les appariements publiés sont conservés.</translation>
    </message>
    <message>
        <source>No rank changes.</source>
        <translation>Aucun rang ne change.</translation>
    </message>
    <message>
        <source>up from %1 to %2</source>
        <translation>monte du rang %1 au rang %2</translation>
    </message>
    <message>
        <source>down from %1 to %2</source>
        <translation>descend du rang %1 au rang %2</translation>
    </message>
    <message>
        <source>Make the correction</source>
        <translation>Corriger</translation>
    </message>
</context>
<context>
    <name>CountPanel</name>
    <message>
        <source>Count after playing out</source>
        <translation>Décompte, partie jouée au bout</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>Décompte final</translation>
    </message>
    <message>
        <source>The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.</source>
        <translation>Le gagnant peut s’arrêter à tout moment. Saisissez les pions des deux camps&#xa0;; les cases vides reviennent au perdant.</translation>
    </message>
    <message>
        <source>Type the discs on the board. On a full board one number is enough; with empty squares, give both.</source>
        <translation>Saisissez le nombre de pions. Si l’othellier est plein, un seul nombre suffit&#xa0;; s’il reste des cases vides, donnez les deux.</translation>
    </message>
</context>
<context>
    <name>CurlSession</name>
    <message>
        <source>%1 does not take the files: %2. Check the folder’s name, that you may write there, and that it has room.</source>
        <translation>%1 refuse les fichiers&#xa0;: %2. Vérifiez le nom du dossier, votre droit d’y écrire et la place qui reste.</translation>
    </message>
    <message>
        <source>The web space on %1 is full. Make room there.</source>
        <translation>L’hébergement sur %1 est plein. Faites-y de la place.</translation>
    </message>
    <message>
        <source>%1 wants a password.</source>
        <translation>%1 demande un mot de passe.</translation>
    </message>
    <message>
        <source>%1 does not accept that user name and password.</source>
        <translation>%1 refuse cet identifiant et ce mot de passe.</translation>
    </message>
    <message>
        <source>%1 does not accept that user name and key file, or the file needs its passphrase as the password.</source>
        <translation>%1 refuse cet identifiant et ce fichier de clé, ou la clé attend sa phrase secrète comme mot de passe.</translation>
    </message>
    <message>
        <source>This is the first visit to %1. Its fingerprint is %2. Compare that with the one that your host gives.</source>
        <translation>C’est la première connexion à %1. Son empreinte est %2. Comparez-la à celle que donne votre hébergeur.</translation>
    </message>
    <message>
        <source>%1 is not the server that it was: its fingerprint is now %2. Someone may be posing as it. Go on only if your host confirms the change.</source>
        <translation>%1 n’est plus le même serveur&#xa0;: son empreinte est maintenant %2. Quelqu’un se fait peut-être passer pour lui. Ne continuez que si votre hébergeur confirme ce changement.</translation>
    </message>
    <message>
        <source>%1 has not proved who it is, so nothing is sent: %2. Check its name, and whether this Wi-Fi wants you to log in first.</source>
        <translation>%1 n’a pas prouvé son identité, rien n’est donc envoyé&#xa0;: %2. Vérifiez son nom, et si ce Wi-Fi demande d’abord de se connecter.</translation>
    </message>
    <message>
        <source>%1 offers no encryption, so the password is not sent. Ask your host for FTPS or SFTP.</source>
        <translation>%1 ne propose pas de chiffrement, le mot de passe n’est donc pas envoyé. Demandez FTPS ou SFTP à votre hébergeur.</translation>
    </message>
    <message>
        <source>No connection to %1: %2.</source>
        <translation>Pas de connexion à %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No connection to %1. If this computer is on the internet, check the address.</source>
        <translation>Pas de connexion à %1. Si cet ordinateur a accès à Internet, vérifiez l’adresse.</translation>
    </message>
</context>
<context>
    <name>DeskAddress</name>
    <message>
        <source>“%1” is not a desk’s address, such as 192.168.1.20:8642.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse de bureau, comme 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>“%1” is not a table’s whole link, which ends in /t/ and 32 letters and digits.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le lien complet d’une table, qui finit par /t/ et 32 lettres et chiffres.</translation>
    </message>
</context>
<context>
    <name>DeskHeader</name>
    <message>
        <source>Invent the missing results</source>
        <translation>Inventer les résultats manquants</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>Terminé et verrouillé</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>Rouvrir…</translation>
    </message>
</context>
<context>
    <name>DeskWindow</name>
    <message>
        <source>%1 – Outflank</source>
        <translation>%1 – Outflank</translation>
    </message>
    <message>
        <source>Outflank</source>
        <translation>Outflank</translation>
    </message>
    <message>
        <source>Go to the hall</source>
        <translation>Voir la salle</translation>
    </message>
    <message>
        <source>Go to publishing</source>
        <translation>Voir la publication</translation>
    </message>
</context>
<context>
    <name>DestinationRow</name>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>✓ Saved in %1</source>
        <translation>✓ Enregistré dans %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Autre dossier…</translation>
    </message>
    <message>
        <source>Folder to save in</source>
        <translation>Dossier de destination</translation>
    </message>
</context>
<context>
    <name>Disc</name>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
</context>
<context>
    <name>DiscFields</name>
    <message>
        <source>%1’s discs</source>
        <translation>Pions&#xa0;: %1</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>le reste</translation>
    </message>
</context>
<context>
    <name>DisplayPanel</name>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>En face</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverser côtés</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Disc colours</source>
        <translation>Couleur des pions</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Sounds for the press, low time and the flag</source>
        <translation>Sons&#xa0;: appui, temps faible et drapeau</translation>
    </message>
    <message>
        <source>Show legal moves on the board</source>
        <translation>Voir les coups légaux sur l’othellier</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>The left and right Shift keys are the two buttons. Space starts, pauses and resumes. Typing a square, such as f5, plays it. F11 is full screen.</source>
        <translation>Les touches Maj gauche et droite sont les deux boutons. Espace lance, met en pause et reprend. Taper une case, comme f5, la joue. F11&#xa0;: plein écran.</translation>
    </message>
</context>
<context>
    <name>DivisionActions</name>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>That setting holds for the whole event. Change it with configure.</source>
        <translation>Ce réglage vaut pour tout le tournoi. Modifiez-le avec configure.</translation>
    </message>
</context>
<context>
    <name>DivisionBar</name>
    <message>
        <source>F6: next</source>
        <translation>F6&#xa0;: suivante</translation>
    </message>
</context>
<context>
    <name>DivisionCommands</name>
    <message>
        <source>%1 players</source>
        <translation>%1 joueurs</translation>
    </message>
    <message>
        <source>Entered %1 in %3 as well as %2</source>
        <translation>%1&#xa0;: inscription dans %3 en plus de %2</translation>
    </message>
    <message>
        <source>Moved %1 from %2 to %3</source>
        <translation>%1&#xa0;: passage de %2 à %3</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The game of %1 at table %2 still needs a result.</source>
        <translation>La partie de %1 à la table %2 attend encore un résultat.</translation>
    </message>
    <message>
        <source>Added the division %1</source>
        <translation>Division %1 ajoutée</translation>
    </message>
    <message>
        <source>Removed the division %1</source>
        <translation>Division %1 supprimée</translation>
    </message>
    <message>
        <source>Removed the division %1 and its players</source>
        <translation>Division %1 supprimée avec ses joueurs</translation>
    </message>
    <message>
        <source>Joined %1 to this event</source>
        <translation>%1 fait maintenant partie de ce tournoi</translation>
    </message>
    <message>
        <source>Its table 1 is now table %1. Print new table cards.</source>
        <translation>Sa table 1 est maintenant la table %1. Réimprimez les cartes de table.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The clocks’ logs are still only in %1.</source>
        <translation>Les journaux des pendules ne sont encore que dans %1.</translation>
    </message>
    <message>
        <source>%1 is in both files, and was kept as two people. To make them one, give both the number %2.</source>
        <translation>%1 figure dans les deux fichiers et compte pour deux personnes. Pour n’en faire qu’une, donnez aux deux le numéro %2.</translation>
    </message>
</context>
<context>
    <name>DivisionScope</name>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>Toutes divisions</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 seulement</translation>
    </message>
</context>
<context>
    <name>DivisionSlides</name>
    <message>
        <source>Finals, round %1</source>
        <translation>Finales, ronde %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (%2/%3)</source>
        <translation>%1 (%2/%3)</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Individual results</source>
        <translation>Résultats individuels</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>Titre féminin</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>Titre jeunes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Vainqueurs</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>exempt</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Ranking during the finals</source>
        <translation>Classement pendant les finales</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Standings during round %1</source>
        <translation>Classement pendant la ronde %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Teams after round %1</source>
        <translation>Équipes après la ronde %1</translation>
    </message>
</context>
<context>
    <name>DivisionText</name>
    <message>
        <source>Main</source>
        <translation>Principale</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>There is no division “%1”. The event has: %2.</source>
        <translation>Il n’y a pas de division «&#xa0;%1&#xa0;». Le tournoi a&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>DivisionsSheet</name>
    <message>
        <source>Divisions</source>
        <translation>Divisions</translation>
    </message>
    <message>
        <source>Each division has its own players, rounds and settings. A sign-up sheet with a Division column makes them for you. Tables are numbered through the hall; to leave a gap, give a division its first table.</source>
        <translation>Chaque division a ses joueurs, ses rondes et ses réglages. Une liste d’inscrits avec une colonne Division les crée pour vous. Les tables sont numérotées à la suite dans la salle&#xa0;; pour laisser un écart, donnez à une division sa première table.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>Première table</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Name of the division</source>
        <translation>Nom de la division</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A new division’s name</source>
        <translation>Nom d’une nouvelle division</translation>
    </message>
    <message>
        <source>Add a division</source>
        <translation>Ajouter une division</translation>
    </message>
    <message>
        <source>Join another event’s file…</source>
        <translation>Intégrer un autre tournoi…</translation>
    </message>
    <message>
        <source>Join another event as a division</source>
        <translation>Intégrer un autre tournoi comme division</translation>
    </message>
    <message>
        <source>Events (*.outflank)</source>
        <translation>Tournois (*.outflank)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>Grade min.</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>Grade max.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Players whose grade belongs in another division: %1</source>
        <translation>Joueurs dont le grade relève d’une autre division&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>Les y déplacer</translation>
    </message>
    <message>
        <source>The lowest grade of each class but the last, such as: 3d, 1d</source>
        <translation>Le grade minimal de chaque classe sauf la dernière, par exemple&#xa0;: 3d, 1d</translation>
    </message>
    <message>
        <source>Part %1 into classes by grade</source>
        <translation>Diviser %1 en classes par grade</translation>
    </message>
    <message>
        <source>Make classes by grade</source>
        <translation>Créer des classes par grade</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>Switch to it</source>
        <translation>Y passer</translation>
    </message>
    <message>
        <source>This is a draft. It follows any change of attendance until you publish it (Ctrl+Enter).</source>
        <translation>Ceci est un brouillon. Il suit les changements de présence jusqu’à sa publication (Ctrl+Entrée).</translation>
    </message>
    <message>
        <source>Drop my changes</source>
        <translation>Ôter mes retouches</translation>
    </message>
    <message>
        <source>Change who plays whom</source>
        <translation>Changer les adversaires</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un joueur</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Un autre joueur</translation>
    </message>
    <message>
        <source>Swap their places</source>
        <translation>Les permuter</translation>
    </message>
    <message>
        <source>Make them play</source>
        <translation>Les apparier</translation>
    </message>
    <message>
        <source>Give the bye</source>
        <translation>Exempter</translation>
    </message>
    <message>
        <source>Give the bye to %1</source>
        <translation>Exempter %1</translation>
    </message>
</context>
<context>
    <name>DraftCommands</name>
    <message>
        <source>%1. The changes add %2 to the penalty</source>
        <translation>%1. Les retouches ajoutent %2 à la pénalité</translation>
    </message>
    <message>
        <source>%1 and %2 swapped colours</source>
        <translation>%1 et %2 ont échangé leurs couleurs</translation>
    </message>
    <message>
        <source>%1 and %2 swapped places</source>
        <translation>%1 et %2 ont échangé leurs places</translation>
    </message>
    <message>
        <source>Fixed %1 against %2</source>
        <translation>Partie fixée&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Fixed %1 against %2 and paired the rest</source>
        <translation>Partie fixée&#xa0;: %1 contre %2&#xa0;; les autres sont appariés</translation>
    </message>
    <message>
        <source>Gave %1 the bye and paired the rest</source>
        <translation>Exempt&#xa0;: %1&#xa0;; les autres sont appariés</translation>
    </message>
    <message>
        <source>Released %1 to the pairing</source>
        <translation>%1 revient à l’appariement automatique</translation>
    </message>
    <message>
        <source>Dropped all changes to the draft</source>
        <translation>Toutes les retouches du brouillon sont annulées</translation>
    </message>
</context>
<context>
    <name>EntryListReader</name>
    <message>
        <source>There is no sheet “%1” with anything in it.</source>
        <translation>Il n’y a pas de feuille «&#xa0;%1&#xa0;», ou elle est vide.</translation>
    </message>
    <message>
        <source>The sheet “%1” was left out; “%2” was read.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a été ignorée&#xa0;; «&#xa0;%2&#xa0;» a été lue.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une des valeurs %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>A list has at most %1 MB.</source>
        <translation>Une liste fait au plus %1 Mo.</translation>
    </message>
    <message>
        <source>The sheet “%1” is damaged or too large; “%2” was read.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» est endommagée ou trop grande&#xa0;; «&#xa0;%2&#xa0;» a été lue.</translation>
    </message>
</context>
<context>
    <name>EntryMatching</name>
    <message>
        <source>The federation lists number %1 as %2.</source>
        <translation>Pour la fédération, le numéro %1 est %2.</translation>
    </message>
    <message>
        <source>Number %1 is not on the federation’s list.</source>
        <translation>Le numéro %1 n’est pas sur la liste fédérale.</translation>
    </message>
    <message>
        <source>The federation lists %1 players of this name.</source>
        <translation>La liste fédérale compte %1 joueurs de ce nom.</translation>
    </message>
    <message>
        <source>The federation lists this name under %1.</source>
        <translation>Ce nom figure sur la liste fédérale sous %1.</translation>
    </message>
    <message>
        <source>Another row may also be number %1.</source>
        <translation>Une autre ligne pourrait aussi être le numéro %1.</translation>
    </message>
    <message>
        <source>Taken for %1 (%2).</source>
        <translation>Joueur retenu&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>%1, line %2 (%3): %4</source>
        <translation>%1, ligne %2 (%3)&#xa0;: %4</translation>
    </message>
</context>
<context>
    <name>EntryPreviewRow</name>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Add line %1</source>
        <translation>Ajouter la ligne %1</translation>
    </message>
</context>
<context>
    <name>EntryPreviewSheet</name>
    <message>
        <source>Players from %1</source>
        <translation>Joueurs à importer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Choose the encoding</source>
        <translation>Choisir l’encodage</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>First player on line</source>
        <translation>Premier joueur en ligne</translation>
    </message>
    <message>
        <source>Check that the names read right, and what each column holds.</source>
        <translation>Vérifiez que les noms sont lisibles, et le contenu de chaque colonne.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>On the federation’s list</source>
        <translation>Sur la liste fédérale</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Check them in too</source>
        <translation>Les pointer aussi</translation>
    </message>
    <message>
        <source>Add the players</source>
        <translation>Ajouter les joueurs</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Divisions by grade</source>
        <translation>Divisions selon le grade</translation>
    </message>
</context>
<context>
    <name>EntryRows</name>
    <message>
        <source>%1 left empty: “%2” cannot be used.</source>
        <translation>%1&#xa0;: case laissée vide, «&#xa0;%2&#xa0;» est inutilisable.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put a name with a comma in quotation marks.</source>
        <translation>La ligne a plus de cellules que l’en-tête. Mettez entre guillemets un nom qui contient une virgule.</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>Il manque le nom.</translation>
    </message>
    <message>
        <source>“%1” was left out, as the row is hidden.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car la ligne est masquée.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a formula’s error.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car c’est une erreur de formule.</translation>
    </message>
    <message>
        <source>Left out, as it has no name.</source>
        <translation>Ligne ignorée, car elle n’a pas de nom.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is an example.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car c’est un exemple.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is no name.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car ce n’est pas un nom.</translation>
    </message>
    <message>
        <source>Left out, as it repeats the header.</source>
        <translation>Ligne ignorée, car elle répète l’en-tête.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a total.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car c’est un total.</translation>
    </message>
    <message>
        <source>“%1” was left out, as it is a heading or a remark.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car c’est un titre ou une remarque.</translation>
    </message>
    <message>
        <source>Left out, as you chose.</source>
        <translation>Ligne ignorée, à votre demande.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>“%1” signed up again, and was joined to line %2.</source>
        <translation>L’inscription de «&#xa0;%1&#xa0;» est en double, et a été réunie à la ligne %2.</translation>
    </message>
    <message>
        <source>They are entered in each of: %1.</source>
        <translation>Inscription dans chacune de ces divisions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>“%1” is also on line %2. Both were kept, as they may be two people.</source>
        <translation>«&#xa0;%1&#xa0;» figure aussi à la ligne %2. Les deux sont gardés, car ce sont peut-être deux personnes.</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: The list has no players.</source>
        <translation>%1&#xa0;: la liste ne contient aucun joueur.</translation>
    </message>
    <message>
        <source>A list with several columns needs a header row with a column “Name”. Without one, say which column holds the names.</source>
        <translation>Une liste à plusieurs colonnes doit avoir un en-tête avec une colonne «&#xa0;Nom&#xa0;». Sinon, indiquez la colonne des noms.</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” mean the same. Leave one out.</source>
        <translation>Les colonnes «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ont le même sens. Ignorez-en une.</translation>
    </message>
    <message>
        <source>Column %1 was left out.</source>
        <translation>La colonne %1 a été ignorée.</translation>
    </message>
    <message>
        <source>The column “%1” was left out.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a été ignorée.</translation>
    </message>
    <message>
        <source>Left out, as it is above the header.</source>
        <translation>Ligne ignorée, car au-dessus de l’en-tête.</translation>
    </message>
    <message>
        <source>Left out, as the players begin below it.</source>
        <translation>Ligne ignorée, car les joueurs commencent plus bas.</translation>
    </message>
    <message>
        <source>Cells beyond column %1 were left out.</source>
        <translation>Les cellules au-delà de la colonne %1 ont été ignorées.</translation>
    </message>
    <message>
        <source>The column “%1” was left out, as it only counts the rows.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a été ignorée, car elle ne fait que numéroter les lignes.</translation>
    </message>
    <message>
        <source>%1, lines %2 to %3: %4</source>
        <translation>%1, lignes %2 à %3&#xa0;: %4</translation>
    </message>
</context>
<context>
    <name>EventAccess</name>
    <message>
        <source>%1 To go on from the newest sound backup, copy %2</source>
        <translation>%1 Pour repartir de la dernière sauvegarde intacte, copiez %2</translation>
    </message>
    <message>
        <source>The event has several divisions. Say which with --division: %1.</source>
        <translation>Le tournoi a plusieurs divisions. Précisez laquelle avec --division&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>EventImport</name>
    <message>
        <source>Cannot keep %1 rounds: the file has %2.</source>
        <translation>Impossible de garder %1 rondes&#xa0;: le fichier en a %2.</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Perfect play from</source>
        <translation>Jeu parfait dès</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Replace anyway</source>
        <translation>Remplacer malgré tout</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer tel quel</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Show every player</source>
        <translation>Afficher tous les joueurs</translation>
    </message>
    <message>
        <source>One file for each division</source>
        <translation>Un fichier par division</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>The published base uses 24, which takes about a second for each game.</source>
        <translation>La base publiée utilise 24, ce qui prend environ une seconde par partie.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>WTHOR holds 19 Latin letters, so %1 is written as “%2”.</source>
        <translation>WTHOR se limite à 19 lettres latines&#xa0;: %1 s’écrit donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No game has a transcript, so the file holds no games.</source>
        <translation>Aucune partie n’a de transcription&#xa0;: le fichier n’en contient donc aucune.</translation>
    </message>
    <message>
        <source>Games that have no transcript, and are left out: %1.</source>
        <translation>Parties sans transcription, omises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>No round of a main stage is published, so there are no standings.</source>
        <translation>Aucune ronde de phase principale n’est publiée&#xa0;: il n’y a pas de classement.</translation>
    </message>
    <message>
        <source>A CSV file holds one of the standings, the results and the players.</source>
        <translation>Un fichier CSV contient soit le classement, soit les résultats, soit les joueurs.</translation>
    </message>
    <message>
        <source>Games that are left out because it is not known who had Black: %1.</source>
        <translation>Parties omises, car on ne sait pas qui avait les noirs&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Federation</name>
    <message>
        <source>The federation lists number %1 as %2.</source>
        <translation>Pour la fédération, le numéro %1 est %2.</translation>
    </message>
</context>
<context>
    <name>FederationList</name>
    <message>
        <source>Left out, as it is not a number followed by a name.</source>
        <translation>Ligne ignorée, car ce n’est pas un numéro suivi d’un nom.</translation>
    </message>
    <message>
        <source>This is not the federation’s list, whose lines read “280016 FAMILY, Given”.</source>
        <translation>Ce n’est pas la liste fédérale, dont les lignes ont la forme «&#xa0;280016 NOM, Prénom&#xa0;».</translation>
    </message>
</context>
<context>
    <name>FeeCommands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 joueurs</translation>
    </message>
    <message>
        <source>%1 paid %2</source>
        <translation>%1&#xa0;: %2 encaissés</translation>
    </message>
    <message>
        <source>%1 got %2 back</source>
        <translation>%1&#xa0;: %2 rendus</translation>
    </message>
    <message>
        <source>Changed the fees</source>
        <translation>Tarifs modifiés</translation>
    </message>
    <message>
        <source>Every division has these fees now</source>
        <translation>Toutes les divisions ont maintenant ces tarifs</translation>
    </message>
</context>
<context>
    <name>Fees</name>
    <message>
        <source>Owes %1</source>
        <translation>Doit %1</translation>
    </message>
    <message>
        <source>Give back %1</source>
        <translation>Rendre %1</translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation>Payé %1</translation>
    </message>
    <message>
        <source>members</source>
        <translation>membres</translation>
    </message>
    <message>
        <source>non-members</source>
        <translation>non-membres</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>FeesSheet</name>
    <message>
        <source>Fees</source>
        <translation>Tarifs</translation>
    </message>
    <message>
        <source>Fees of the division</source>
        <translation>Tarifs de la division</translation>
    </message>
    <message>
        <source>Use these in every division</source>
        <translation>Appliquer à toutes les divisions</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Age from</source>
        <translation>Âge min.</translation>
    </message>
    <message>
        <source>Age up to</source>
        <translation>Âge max.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>Sexe (F ou M)</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Non-members</source>
        <translation>Non-membres</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add a fee</source>
        <translation>Ajouter un tarif</translation>
    </message>
    <message>
        <source>A player pays the lowest fee whose conditions they meet, or else the one with no condition. An age is the one reached in the event’s year.</source>
        <translation>Un joueur paie le plus bas des tarifs dont il remplit les conditions, sinon celui sans condition. L’âge est celui atteint dans l’année du tournoi.</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop a list of players, game records or another event</source>
        <translation>Déposez une liste de joueurs, des parties ou un autre tournoi</translation>
    </message>
    <message>
        <source>Drop an event, a rating file or PAPP’s folder</source>
        <translation>Déposez un tournoi, un fichier Elo ou le dossier de PAPP</translation>
    </message>
</context>
<context>
    <name>FileLimits</name>
    <message>
        <source>A file of this kind has at most %1 MB.</source>
        <translation>Un fichier de ce type fait au plus %1 Mo.</translation>
    </message>
    <message>
        <source>A file of this kind has at most %1 games.</source>
        <translation>Un fichier de ce type contient au plus %1 parties.</translation>
    </message>
    <message>
        <source>The game has more than %1 moves.</source>
        <translation>La partie compte plus de %1 coups.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open an event, a rating file or a PAPP workfile</source>
        <translation>Ouvrir un tournoi, un fichier Elo ou un fichier de travail PAPP</translation>
    </message>
    <message>
        <source>Events (*.outflank *.outflank-backup *.ELO *.elo *.txt)</source>
        <translation>Tournois (*.outflank *.outflank-backup *.ELO *.elo *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Import a list of players…</source>
        <translation>Importer une liste de joueurs…</translation>
    </message>
    <message>
        <source>Paste players from a spreadsheet</source>
        <translation>Coller des joueurs d’un tableur</translation>
    </message>
    <message>
        <source>Load the federation’s list…</source>
        <translation>Charger la liste fédérale…</translation>
    </message>
    <message>
        <source>Attach game records…</source>
        <translation>Joindre des parties…</translation>
    </message>
    <message>
        <source>Attach game records to the pairings</source>
        <translation>Joindre des parties aux appariements</translation>
    </message>
    <message>
        <source>Games (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)</source>
        <translation>Parties (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)</translation>
    </message>
    <message>
        <source>Print, or save as PDF…</source>
        <translation>Imprimer ou créer un PDF…</translation>
    </message>
    <message>
        <source>Rating file for the federation…</source>
        <translation>Fichier Elo pour la fédération…</translation>
    </message>
    <message>
        <source>Export: web page, Excel, PAPP, games…</source>
        <translation>Exporter&#xa0;: web, Excel, PAPP, parties…</translation>
    </message>
    <message>
        <source>Import a list of players</source>
        <translation>Importer une liste de joueurs</translation>
    </message>
    <message>
        <source>Load the federation’s list (joueurs.txt)</source>
        <translation>Charger la liste fédérale (joueurs.txt)</translation>
    </message>
    <message>
        <source>The federation’s list (*.txt joueurs)</source>
        <translation>Liste fédérale (*.txt joueurs)</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)</source>
        <translation>Listes (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Save a report for the developers</source>
        <translation>Enregistrer un rapport pour les développeurs</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>This is not a list of players, an event or a record of games.</source>
        <translation>Ce n’est ni une liste de joueurs, ni un tournoi, ni un fichier de parties.</translation>
    </message>
    <message>
        <source>%1, game %2: The moves do not give its score, %3–%4.</source>
        <translation>%1, partie %2&#xa0;: les coups ne donnent pas son score, %3–%4.</translation>
    </message>
    <message>
        <source>This is an old or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>Ce fichier Office est ancien ou protégé par mot de passe. Enregistrez-le en xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>%1 holds games, not a list of players.</source>
        <translation>%1 contient des parties, pas une liste de joueurs.</translation>
    </message>
    <message>
        <source>%1: Only its players were taken.</source>
        <translation>%1&#xa0;: seuls ses joueurs ont été repris.</translation>
    </message>
</context>
<context>
    <name>FinalsCommands</name>
    <message>
        <source>%1 has Black</source>
        <translation>%1 a les noirs</translation>
    </message>
    <message>
        <source>%1, and %2 wins a draw</source>
        <translation>%1, et %2 gagne en cas de nulle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Took back a game of the finals</source>
        <translation>Une partie de la phase finale est annulée</translation>
    </message>
    <message>
        <source>Took back the finals</source>
        <translation>Phase finale annulée</translation>
    </message>
    <message>
        <source>%1 plays no more games of the finals</source>
        <translation>%1 ne joue plus dans la phase finale</translation>
    </message>
    <message>
        <source>%1, and forfeits the open one: %2</source>
        <translation>%1, et perd par forfait sa partie en cours&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1. Taken back: %2</source>
        <translation>%1. Annulation&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, the higher seed, takes either a colour or the win on a draw.</source>
        <translation>%1, meilleure tête de série, choisit une couleur ou le gain en cas de nulle.</translation>
    </message>
    <message>
        <source>%1, ahead on discs, picks the colour for game %2.</source>
        <translation>%1, en tête aux pions, choisit sa couleur pour la partie %2.</translation>
    </message>
    <message>
        <source>%1, the higher seed, picks the colour for game %2.</source>
        <translation>%1, meilleure tête de série, choisit sa couleur pour la partie %2.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Games given a table, where the players choose the colours: %1</source>
        <translation>Parties mises à table, où les joueurs choisissent les couleurs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>FinalsSettings</name>
    <message>
        <source>as reached in the event’s year</source>
        <translation>atteint dans l’année du tournoi</translation>
    </message>
    <message>
        <source>The titles go by each player’s gender and year of birth. A title has its own bracket unless someone of its category reaches the open semi-finals.</source>
        <translation>Les titres dépendent du sexe et de l’année de naissance. Un titre a son propre tableau, sauf si quelqu’un de sa catégorie atteint les demi-finales du tableau principal.</translation>
    </message>
</context>
<context>
    <name>FinalsView</name>
    <message>
        <source>This event has no finals</source>
        <translation>Ce tournoi n’a pas de phase finale</translation>
    </message>
    <message>
        <source>The bracket is drawn when the main stage is over</source>
        <translation>Le tableau est établi à la fin de la phase principale</translation>
    </message>
    <message>
        <source>Remove them and play the finals here</source>
        <translation>Les supprimer et jouer les finales ici</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Format…</source>
        <translation>Formule…</translation>
    </message>
    <message>
        <source>Take the finals back</source>
        <translation>Annuler les finales</translation>
    </message>
    <message>
        <source>Take the last game back</source>
        <translation>Annuler la dernière partie</translation>
    </message>
    <message>
        <source>Takes Black (B)</source>
        <translation>Prend Noir (B)</translation>
    </message>
    <message>
        <source>Takes White (W)</source>
        <translation>Prend Blanc (W)</translation>
    </message>
    <message>
        <source>Takes the win on a draw (D)</source>
        <translation>Prend le gain si nulle (D)</translation>
    </message>
    <message>
        <source>Format of the finals</source>
        <translation>Formule des finales</translation>
    </message>
    <message>
        <source>These games came from a rating file. The final ranking below follows them.</source>
        <translation>Ces parties viennent d’un fichier Elo. Le classement final ci-dessous en tient compte.</translation>
    </message>
    <message>
        <source>These games came from a rating file, and do not show who won. The ranking below is the main stage’s.</source>
        <translation>Ces parties viennent d’un fichier Elo et ne désignent pas de vainqueur. Le classement ci-dessous est celui de la phase principale.</translation>
    </message>
    <message>
        <source>Part of the bracket</source>
        <translation>Partie du tableau</translation>
    </message>
    <message>
        <source>%1 players are out. They can play on in a Swiss that carries their results.</source>
        <translation>%1 joueurs sont éliminés. Ils peuvent continuer dans un suisse qui reprend leurs résultats.</translation>
    </message>
    <message>
        <source>Make the Swiss</source>
        <translation>Créer ce suisse</translation>
    </message>
    <message>
        <source>Give the waiting matches their tables (S)</source>
        <translation>Mettre à table les matchs en attente (S)</translation>
    </message>
    <message>
        <source>All choose at the table (S)</source>
        <translation>Tous choisissent à table (S)</translation>
    </message>
    <message>
        <source>Type the margin and press Enter: +24 if the player on the left won, -8 if they lost.</source>
        <translation>Tapez l’écart puis Entrée&#xa0;: +24 si le joueur de gauche a gagné, -8 s’il a perdu.</translation>
    </message>
    <message>
        <source>More matches are ready: %1</source>
        <translation>Autres matchs prêts&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>If this computer has a firewall, let TCP port %1 through it.</source>
        <translation>Si cet ordinateur a un pare-feu, ouvrez-y le port TCP %1.</translation>
    </message>
    <message>
        <source>The first time, macOS may ask whether Outflank may use the local network. Allow it.</source>
        <translation>La première fois, macOS peut demander si Outflank peut utiliser le réseau local. Autorisez-le.</translation>
    </message>
    <message>
        <source>In System Settings, allow Outflank under Firewall and under Local Network.</source>
        <translation>Dans Réglages Système, autorisez Outflank sous Coupe-feu et sous Réseau local.</translation>
    </message>
    <message>
        <source>The first time, Windows asks whether Outflank may use the network. Allow it, for public networks too: Windows counts a hall’s Wi-Fi as one.</source>
        <translation>La première fois, Windows demande si Outflank peut utiliser le réseau. Autorisez-le, y compris sur les réseaux publics&#xa0;: pour Windows, le Wi-Fi d’une salle en est un.</translation>
    </message>
    <message>
        <source>Windows’ firewall may be keeping them out. In its settings, choose “Change settings”, and tick Outflank under both Private and Public. That needs an administrator.</source>
        <translation>Le pare-feu de Windows les bloque peut-être. Dans ses paramètres, choisissez «&#xa0;Modifier les paramètres&#xa0;», puis cochez Outflank sous Privé et sous Public. Il faut être administrateur.</translation>
    </message>
</context>
<context>
    <name>FollowUps</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is still playing in %2, at table %3.</source>
        <translation>%1 joue encore dans %2, à la table %3.</translation>
    </message>
    <message>
        <source>%1. Players who are still in a game of another division: %2</source>
        <translation>%1. Joueurs encore en partie dans une autre division&#xa0;: %2</translation>
    </message>
    <message>
        <source>Another division needs table %1, so %2 begins at table %3.</source>
        <translation>Une autre division a besoin de la table %1&#xa0;; %2 commence donc à la table %3.</translation>
    </message>
</context>
<context>
    <name>FormatAdvice</name>
    <message>
        <source>%1 rounds for %2 players will force rematches.</source>
        <translation>Avec %1 rondes pour %2 joueurs, certains se rencontreront deux fois.</translation>
    </message>
    <message>
        <source>%1 rounds for %2 players may force a rematch.</source>
        <translation>Avec %1 rondes pour %2 joueurs, certains risquent de se rencontrer deux fois.</translation>
    </message>
    <message>
        <source>%1 rounds for %2 teams will force rematches.</source>
        <translation>%1 rondes pour %2 équipes imposeront des revanches.</translation>
    </message>
    <message>
        <source>%1 rounds for %2 teams may force a rematch.</source>
        <translation>%1 rondes pour %2 équipes peuvent imposer une revanche.</translation>
    </message>
    <message>
        <source>Only the top %1 of the %2 players are in the bracket.</source>
        <translation>Seuls les %1 premiers des %2 joueurs sont dans le tableau.</translation>
    </message>
    <message>
        <source>Suggested for %1 players: %2.</source>
        <translation>Conseillé pour %1 joueurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A knockout takes at most %1 players, and %2 are checked in. Split them into divisions, or play groups first.</source>
        <translation>Un tableau prend au plus %1 joueurs, et %2 sont pointés. Répartissez-les en divisions, ou commencez par des poules.</translation>
    </message>
    <message>
        <source>%1 players cannot fill %2 groups. Check more in, or lower the groups to %3 or fewer in Settings.</source>
        <translation>%1 joueurs ne remplissent pas %2 poules. Pointez-en d’autres, ou ramenez les poules à %3 au plus dans Réglages.</translation>
    </message>
    <message>
        <source>%1 are to go on from each group, but the smallest has only %2 players. Let fewer go on, or have fewer groups, in Settings.</source>
        <translation>%1 doivent sortir de chaque poule, mais la plus petite n’a que %2 joueurs. Réduisez les qualifiés ou les poules dans Réglages.</translation>
    </message>
    <message>
        <source>%1 is in no team. Give them one under Players, or choose in Settings what the teams go by.</source>
        <translation>%1 n’a pas d’équipe. Donnez-lui-en une dans Joueurs, ou choisissez dans Réglages ce qui forme les équipes.</translation>
    </message>
    <message>
        <source>Team matches need at least two teams. Check in the players of another team.</source>
        <translation>Il faut au moins deux équipes. Pointez les joueurs d’une autre équipe.</translation>
    </message>
    <message>
        <source>All against all is for two teams, and there are %1. Correct the players’ teams, or choose a team league in Settings.</source>
        <translation>Cette formule oppose deux équipes, et il y en a %1. Corrigez les équipes des joueurs, ou choisissez un championnat par équipes dans Réglages.</translation>
    </message>
    <message>
        <source>There are %1 boards, but %2 has only %3 checked in. Check in more of its players, or lower the boards in Settings.</source>
        <translation>Il y a %1 plateaux, mais %2 n’a que %3 pointés. Pointez d’autres de ses joueurs, ou réduisez les plateaux dans Réglages.</translation>
    </message>
    <message>
        <source>This round robin would take %1 rounds, and an event has at most %2. Choose a Swiss.</source>
        <translation>Ce toutes-rondes demanderait %1 rondes, et un tournoi en compte %2 au plus. Choisissez un système suisse.</translation>
    </message>
    <message>
        <source>The schedule takes %1 rounds, so the event has that many, not %2.</source>
        <translation>Le calendrier demande %1 rondes&#xa0;: le tournoi en a donc autant, et non %2.</translation>
    </message>
    <message>
        <source>A round robin of %1 players takes %2 rounds, so the event has that many, not %3.</source>
        <translation>Un toutes-rondes à %1 joueurs demande %2 rondes : le tournoi en aura autant, et non %3.</translation>
    </message>
    <message>
        <source>%1 has only %2 checked in, so every match has that many boards. If the name is misspelt, correct it under Players.</source>
        <translation>%1 n’a que %2 pointés&#xa0;: chaque match aura autant de plateaux. Si le nom est mal écrit, corrigez-le dans Joueurs.</translation>
    </message>
</context>
<context>
    <name>GameFinder</name>
    <message>
        <source>Find a table or a name</source>
        <translation>Chercher table ou nom</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Graphique de la partie</translation>
    </message>
    <message>
        <source>≈ Estimate</source>
        <translation>≈ Estimation</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Black +%1</source>
        <translation>Noir +%1</translation>
    </message>
    <message>
        <source>White +%1</source>
        <translation>Blanc +%1</translation>
    </message>
</context>
<context>
    <name>GameLogJson</name>
    <message>
        <source>it is not an object</source>
        <translation>ce n’est pas un objet</translation>
    </message>
    <message>
        <source>This is not a game log in JSON: %1.</source>
        <translation>Ce n’est pas un relevé de partie en JSON&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>GameRecordSheet</name>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Transcript, such as f5d6c3…</source>
        <translation>Transcription, comme f5d6c3…</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>Effacer le coup</translation>
    </message>
    <message>
        <source>Cut at the fault</source>
        <translation>Couper à l’erreur</translation>
    </message>
    <message>
        <source>Keep the moves</source>
        <translation>Garder les coups</translation>
    </message>
    <message>
        <source>%1 The changes are not kept; close again to drop them.</source>
        <translation>%1 Les modifications ne sont pas enregistrées&#xa0;; fermez à nouveau pour les abandonner.</translation>
    </message>
    <message>
        <source>Correct the moves</source>
        <translation>Corriger les coups</translation>
    </message>
    <message>
        <source>Type a paper transcript…</source>
        <translation>Saisir une feuille…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Black (points so far)</source>
        <translation>Noir (points acquis)</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>White (points so far)</source>
        <translation>Blanc (points acquis)</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Why this bye?</source>
        <translation>Pourquoi exempt&#xa0;?</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>%1 – %2: %3</source>
        <translation>%1 – %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 gagne de %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Ggf</name>
    <message>
        <source>“%1” is not the start of a game.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le début d’une partie.</translation>
    </message>
    <message>
        <source>The game is cut short or damaged.</source>
        <translation>La partie est tronquée ou endommagée.</translation>
    </message>
    <message>
        <source>Left out a game with other rules, another board or another start.</source>
        <translation>Une partie aux règles, à l’othellier ou au départ différents a été ignorée.</translation>
    </message>
    <message>
        <source>GGF holds a result as a margin, so it loses a ruling or a win at 32–32. Games with such a result: %1.</source>
        <translation>GGF note un résultat par un écart&#xa0;: une décision d’arbitre ou un gain à 32–32 s’y perd. Parties concernées&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>GradeCommands</name>
    <message>
        <source>Type the lowest grade of each class but the last, such as: 3d, 1d</source>
        <translation>Saisissez le grade minimal de chaque classe sauf la dernière, par exemple&#xa0;: 3d, 1d</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Classe %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Made classes by grade (%1)</source>
        <translation>Classes par grade créées (%1)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Players moved to the division of their grade: %1</source>
        <translation>Joueurs déplacés dans la division de leur grade&#xa0;: %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Changed the promotions</source>
        <translation>Promotions modifiées</translation>
    </message>
    <message>
        <source>A promotion needs a grade.</source>
        <translation>Une promotion doit avoir un grade.</translation>
    </message>
</context>
<context>
    <name>GradeText</name>
    <message>
        <source>“%1” is not a grade. Write 3d for 3 dan, or 2k for 2 kyu.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un grade. Écrivez 3d pour 3 dan, ou 2k pour 2 kyu.</translation>
    </message>
    <message>
        <source>%1 kyu</source>
        <translation>%1 kyu</translation>
    </message>
    <message>
        <source>%1 dan</source>
        <translation>%1 dan</translation>
    </message>
    <message>
        <source>amateur %1 dan</source>
        <translation>amateur %1 dan</translation>
    </message>
    <message>
        <source>from %1 up to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>%1 or higher</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 or lower</source>
        <translation>%1 ou moins</translation>
    </message>
</context>
<context>
    <name>GroupCommands</name>
    <message>
        <source>%1, consolation</source>
        <translation>%1, consolante</translation>
    </message>
    <message>
        <source>Consolation</source>
        <translation>Consolante</translation>
    </message>
    <message>
        <source>Made the division %1 for the %2 who are out. Remove from it any who go home.</source>
        <translation>Division %1 créée pour les %2 éliminés. Retirez-en ceux qui partent.</translation>
    </message>
    <message>
        <source>%1. %2 is now in the knockout, so take them out of %3</source>
        <translation>%1. %2 entre dans le tableau&#xa0;: retirez ce joueur de %3</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Keep desk’s</source>
        <translation>Selon bureau</translation>
    </message>
    <message>
        <source>Take table’s</source>
        <translation>Selon table</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vu</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Details of table %1</source>
        <translation>Détails de la table %1</translation>
    </message>
    <message>
        <source>Accept once</source>
        <translation>Cette fois</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>HallTableSheet</name>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No clock has been started for this game.</source>
        <translation>Aucune pendule n’a été lancée pour cette partie.</translation>
    </message>
    <message>
        <source>Use its own record</source>
        <translation>Prendre son relevé</translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>To move the game to a spare device, open the table’s link on it and choose it here. The game goes on there, paused.</source>
        <translation>Pour transférer la partie sur un appareil de secours, ouvrez-y le lien de la table et choisissez-le ici. La partie y reprend, en pause.</translation>
    </message>
    <message>
        <source>Move the game to this computer</source>
        <translation>Transférer la partie sur cet ordinateur</translation>
    </message>
    <message>
        <source>Share the event to see this table’s link.</source>
        <translation>Partagez le tournoi pour voir le lien de cette table.</translation>
    </message>
    <message>
        <source>Scan this, or open
%1/join
and type %2.</source>
        <translation>Scannez, ou ouvrez
%1/join
et tapez %2.</translation>
    </message>
    <message>
        <source>The table’s link</source>
        <translation>Lien de la table</translation>
    </message>
    <message>
        <source>Revoke this link</source>
        <translation>Révoquer ce lien</translation>
    </message>
    <message>
        <source>Remember it as this table’s clock</source>
        <translation>Le retenir comme pendule de cette table</translation>
    </message>
    <message>
        <source>Revoking shuts out every device that has the link, forgets the table’s clock, and makes a new link.</source>
        <translation>La révocation exclut tous les appareils qui ont le lien, oublie la pendule de la table et crée un nouveau lien.</translation>
    </message>
    <message>
        <source>Record this one</source>
        <translation>Enregistrer celui-ci</translation>
    </message>
</context>
<context>
    <name>HallView</name>
    <message>
        <source>Share in the hall</source>
        <translation>Partager en salle</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Live page: %1</source>
        <translation>Page du direct&#xa0;: %1</translation>
    </message>
    <message>
        <source>Table cards…</source>
        <translation>Cartes de table…</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Start all</source>
        <translation>Tout lancer</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Tout arrêter</translation>
    </message>
    <message>
        <source>Share the event, and any phone on the same Wi-Fi can be a table’s clock or follow the results. No internet is needed.</source>
        <translation>Partagez le tournoi&#xa0;: tout téléphone sur le même Wi-Fi pourra servir de pendule ou suivre les résultats. Pas besoin d’Internet.</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Tout relancer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Players and times</source>
        <translation>Joueurs et temps</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Liaison</translation>
    </message>
    <message>
        <source>State and rulings</source>
        <translation>État et décisions</translation>
    </message>
    <message>
        <source>Accept %1 results</source>
        <translation>Valider %1 résultats</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Lancer %1</translation>
    </message>
    <message>
        <source>No phone has connected yet. Try one before the round starts.</source>
        <translation>Aucun téléphone ne s’est encore connecté. Essayez-en un avant le début de la ronde.</translation>
    </message>
    <message>
        <source>It does not connect…</source>
        <translation>Il ne se connecte pas…</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vu</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Téléphones…</translation>
    </message>
    <message>
        <source>Commentary…</source>
        <translation>Commentaire…</translation>
    </message>
</context>
<context>
    <name>HiddenDiscPanel</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Without the hidden disc</source>
        <translation>Sans pion caché</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>%1 and %2, colours unknown</source>
        <translation>%1 et %2, couleurs inconnues</translation>
    </message>
</context>
<context>
    <name>Inbox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the clock has %1, but the desk has %2. The director decides.</source>
        <translation>la pendule indique %1, mais le bureau %2. Le directeur tranche.</translation>
    </message>
    <message>
        <source>%1 waits for the director</source>
        <translation>%1 attend l’accord du directeur</translation>
    </message>
    <message>
        <source>the clock has taken its result back</source>
        <translation>la pendule a retiré son résultat</translation>
    </message>
    <message>
        <source>%1 stands against the clock</source>
        <translation>%1 est maintenu malgré la pendule</translation>
    </message>
    <message>
        <source>A result came for a pairing that was taken back or changed: %1.</source>
        <translation>Un résultat est arrivé pour un appariement annulé ou modifié&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table has %1, but the desk has %2</source>
        <translation>La table indique %1, mais le bureau %2</translation>
    </message>
    <message>
        <source>Result waiting: %1.</source>
        <translation>Résultat en attente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>clock and desk disagree</source>
        <translation>pendule et bureau diffèrent</translation>
    </message>
    <message>
        <source>%1, but the desk has %2</source>
        <translation>%1, mais le bureau a %2</translation>
    </message>
    <message>
        <source>%1, which waits for the director</source>
        <translation>%1, en attente de l’accord du directeur</translation>
    </message>
    <message>
        <source>From device %1</source>
        <translation>Reçu de l’appareil %1</translation>
    </message>
    <message>
        <source>%1 stands against %2</source>
        <translation>%1 est maintenu malgré %2</translation>
    </message>
    <message>
        <source>Device %1 is new to the desk</source>
        <translation>L’appareil %1 est inconnu du bureau</translation>
    </message>
    <message>
        <source>The clock has %1</source>
        <translation>La pendule indique %1</translation>
    </message>
    <message>
        <source>Assistant %1 has %2</source>
        <translation>L’assistant %1 indique %2</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 déclare&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 and the desk disagree</source>
        <translation>%1 et le bureau diffèrent</translation>
    </message>
    <message>
        <source>Device %1 has %2</source>
        <translation>L’appareil %1 indique %2</translation>
    </message>
    <message>
        <source>Not recorded: %1.</source>
        <translation>Non enregistré&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>InitialsCommands</name>
    <message>
        <source>%1: shown by initials on the internet</source>
        <translation>%1&#xa0;: initiales seules sur Internet</translation>
    </message>
    <message>
        <source>%1: shown by name on the internet</source>
        <translation>%1&#xa0;: nom complet sur Internet</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 est un dossier.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 200 MB.</source>
        <translation>%1 dépasse 200 Mo.</translation>
    </message>
    <message>
        <source>%1, offset %2: %3</source>
        <translation>%1, position %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No file was chosen. If you typed its name, check the spelling.</source>
        <translation>Aucun fichier n’a été choisi. Si vous avez tapé son nom, vérifiez-le.</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>open</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>Event: %1. Rounds: %2.</source>
        <translation>Tournoi&#xa0;: %1. Rondes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Parties&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>inachevée</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
</context>
<context>
    <name>JapaneseReasons</name>
    <message>
        <source>%1 is number %2 in the order. Points: %3. Margin: %4. Opponents so far: %5.</source>
        <translation>%1 est n° %2 dans l’ordre. Points&#xa0;: %3. Écart&#xa0;: %4. Adversaires jusqu’ici&#xa0;: %5.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The field is odd. %1 is the last in the order among those with the fewest byes.</source>
        <translation>Les joueurs sont en nombre impair. %1 ferme la marche parmi ceux qui ont été le moins exempts.</translation>
    </message>
    <message>
        <source>The field is odd. %1 has the bye, because giving it to someone lower would force a rematch.</source>
        <translation>Les joueurs sont en nombre impair. %1 est exempt, car exempter quelqu’un de moins bien classé imposerait une revanche.</translation>
    </message>
    <message>
        <source>By points and then margin, %1 is number %2 and %3 is number %4.</source>
        <translation>Aux points puis à l’écart, %1 est n° %2 et %3 est n° %4.</translation>
    </message>
    <message>
        <source>They meet again because no pairing of this round avoids every rematch.</source>
        <translation>Ils se retrouvent parce qu’aucun appariement de cette ronde n’évite toute revanche.</translation>
    </message>
    <message>
        <source>Neighbours in that order meet.</source>
        <translation>Les voisins dans cet ordre se rencontrent.</translation>
    </message>
    <message>
        <source>If %1 met %2, two players further down would meet who should not.</source>
        <translation>Si %1 jouait %2, deux joueurs plus bas se rencontreraient alors qu’ils ne le doivent pas.</translation>
    </message>
    <message>
        <source>%2 has the bye, so %1 meets someone else.</source>
        <translation>%2 est exempt, donc %1 joue quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>%2 had an opponent before it was the turn of %1.</source>
        <translation>%2 avait déjà un adversaire quand est venu le tour de %1.</translation>
    </message>
    <message>
        <source>%1 has already played %2.</source>
        <translation>%1 a déjà joué %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart.</source>
        <translation>%1 et %2 sont tenus séparés.</translation>
    </message>
    <message>
        <source>The director set this by hand.</source>
        <translation>Le directeur l’a fixé à la main.</translation>
    </message>
    <message>
        <source>Round 1 is seeded: the top half meets the bottom half.</source>
        <translation>La ronde 1 suit les têtes de série&#xa0;: la moitié haute joue la moitié basse.</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot.</source>
        <translation>La ronde 1 est tirée au sort.</translation>
    </message>
    <message>
        <source>This round was imported, or results or entries have changed since it was paired.</source>
        <translation>Cette ronde a été importée, ou des résultats ou des inscriptions ont changé depuis son appariement.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Another desk or table</source>
        <translation>Autre bureau ou table</translation>
    </message>
    <message>
        <source>Join a desk</source>
        <translation>Rejoindre un bureau</translation>
    </message>
    <message>
        <source>For a spare desk, its address is enough. For another table, give the code on its card as well.</source>
        <translation>Pour un bureau de secours, son adresse suffit. Pour une autre table, donnez aussi le code de sa carte.</translation>
    </message>
    <message>
        <source>Type the address and the code on the table’s card, or paste the table’s whole link.</source>
        <translation>Tapez l’adresse et le code de la carte de table, ou collez le lien complet de la table.</translation>
    </message>
    <message>
        <source>Address or link</source>
        <translation>Adresse ou lien</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Leave the desk</source>
        <translation>Quitter le bureau</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
</context>
<context>
    <name>KeptOpenings</name>
    <message>
        <source>Load a list of openings to draw from.</source>
        <translation>Chargez une liste d’ouvertures à tirer au sort.</translation>
    </message>
    <message>
        <source>This event draws its openings. Load a list of them under Settings.</source>
        <translation>Ce tournoi tire ses ouvertures au sort. Chargez-en une liste dans Réglages.</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>L’étape suivante</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>Les pages</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>The File menu</source>
        <translation>Le menu Fichier</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Import a list of players</source>
        <translation>Importer une liste de joueurs</translation>
    </message>
    <message>
        <source>Print, export</source>
        <translation>Imprimer, exporter</translation>
    </message>
    <message>
        <source>Find a player or a table</source>
        <translation>Chercher un joueur ou une table</translation>
    </message>
    <message>
        <source>The round before, the round after</source>
        <translation>Ronde précédente, ronde suivante</translation>
    </message>
    <message>
        <source>Tab, Esc</source>
        <translation>Tab, Échap</translation>
    </message>
    <message>
        <source>The next control; close a sheet</source>
        <translation>Élément suivant&#xa0;; fermer un panneau</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>A player’s row</source>
        <translation>Ligne d’un joueur</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>Skip the next round</source>
        <translation>Sauter la ronde suivante</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>A table’s row in the hall</source>
        <translation>Ligne d’une table en salle</translation>
    </message>
    <message>
        <source>Accept, or mark as seen</source>
        <translation>Valider, ou marquer comme vu</translation>
    </message>
    <message>
        <source>Keep the desk’s result, take the table’s</source>
        <translation>Résultat du bureau, résultat de la table</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>A game’s row</source>
        <translation>Ligne d’une partie</translation>
    </message>
    <message>
        <source>Open clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Replay or add the moves</source>
        <translation>Revoir ou saisir les coups</translation>
    </message>
    <message>
        <source>Edit the score or the colours</source>
        <translation>Modifier le score ou les couleurs</translation>
    </message>
    <message>
        <source>Why this pairing?</source>
        <translation>Pourquoi cet appariement&#xa0;?</translation>
    </message>
    <message>
        <source>Forfeits and more</source>
        <translation>Forfaits et autres</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>In a draft: swap colours, pin</source>
        <translation>Brouillon&#xa0;: inverser les couleurs, fixer</translation>
    </message>
    <message>
        <source>On a clock, the left and right Shift keys are the two buttons, and Space starts and pauses it.</source>
        <translation>Sur une pendule, les touches Maj gauche et droite sont les deux boutons&#xa0;; Espace la lance et la met en pause.</translation>
    </message>
    <message>
        <source>Other lists</source>
        <translation>Autres listes</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move a category up</source>
        <translation>Monter une catégorie</translation>
    </message>
    <message>
        <source>Export: turn a name round</source>
        <translation>Export : inverser un nom</translation>
    </message>
    <message>
        <source>The next division</source>
        <translation>La division suivante</translation>
    </message>
    <message>
        <source>Shift+↓, Ctrl+A</source>
        <translation>Maj+↓, Ctrl+A</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>En sélectionner plusieurs</translation>
    </message>
    <message>
        <source>Paid, or not paid</source>
        <translation>Payé, ou non</translation>
    </message>
    <message>
        <source>Paid: whoever was just checked in</source>
        <translation>Payé&#xa0;: le dernier joueur pointé</translation>
    </message>
    <message>
        <source>Accept from the table’s clock, or a player’s phone</source>
        <translation>Valider&#xa0;: pendule de la table, téléphone d’un joueur</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>KnownDeviceList</name>
    <message>
        <source>A result counts by itself only from the table’s own clock, or from the phone of one of the two players. The first result from any other device waits on the Hall page, where you say whose it is.</source>
        <translation>Un résultat ne compte d’office que s’il vient de la pendule de la table ou du téléphone de l’un des deux joueurs. Le premier résultat de tout autre appareil attend sur la page Salle, où vous dites à qui il est.</translation>
    </message>
    <message>
        <source>Until Outflank is closed, trust any device that has a table’s link</source>
        <translation>Jusqu’à la fermeture d’Outflank, se fier à tout appareil qui a le lien d’une table</translation>
    </message>
    <message>
        <source>The desk knows no device yet.</source>
        <translation>Le bureau ne connaît encore aucun appareil.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Confirm: %1</source>
        <translation>Confirmer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>L’oublier</translation>
    </message>
    <message>
        <source>Forget: %1</source>
        <translation>Oublier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>LateGameBanner</name>
    <message>
        <source>Pair them</source>
        <translation>Les apparier</translation>
    </message>
</context>
<context>
    <name>LeaverSheet</name>
    <message>
        <source>%1 withdraws</source>
        <translation>%1 se retire</translation>
    </message>
    <message>
        <source>Their game at table %1 has no result yet. How did it end?</source>
        <translation>Sa partie à la table %1 n’a pas encore de résultat. Comment a-t-elle fini&#xa0;?</translation>
    </message>
    <message>
        <source>They resigned</source>
        <translation>Par son abandon</translation>
    </message>
    <message>
        <source>They never sat down to play</source>
        <translation>Par son forfait, sans jouer</translation>
    </message>
    <message>
        <source>They are finishing it: I will enter the score</source>
        <translation>Elle se termine&#xa0;: je saisirai le score</translation>
    </message>
</context>
<context>
    <name>LetterheadCommands</name>
    <message>
        <source>%1 is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>%1 n’est pas une image PNG, JPEG, GIF ou BMP.</translation>
    </message>
    <message>
        <source>%1 has %2 × %3 pixels. A logo may have %4 megapixels at most.</source>
        <translation>%1 fait %2 × %3 pixels. Un logo peut avoir %4 mégapixels au plus.</translation>
    </message>
    <message>
        <source>The picture %1 is damaged.</source>
        <translation>L’image %1 est endommagée.</translation>
    </message>
    <message>
        <source>%1 is too large for a logo, whose file may have %2 MB at most.</source>
        <translation>%1 est trop gros pour un logo, dont le fichier peut faire %2 Mo au plus.</translation>
    </message>
    <message>
        <source>The event has no logo.</source>
        <translation>Le tournoi n’a pas de logo.</translation>
    </message>
    <message>
        <source>Removed the logo</source>
        <translation>Logo retiré</translation>
    </message>
    <message>
        <source>Set the logo</source>
        <translation>Logo choisi</translation>
    </message>
</context>
<context>
    <name>LetterheadEditor</name>
    <message>
        <source>Remove the logo</source>
        <translation>Retirer le logo</translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation>Choisir un logo…</translation>
    </message>
    <message>
        <source>Choose the event’s logo</source>
        <translation>Choisir le logo du tournoi</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>LineUpSheet</name>
    <message>
        <source>Line-ups for round %1</source>
        <translation>Compositions pour la ronde %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Name of the team</source>
        <translation>Nom de l’équipe</translation>
    </message>
    <message>
        <source>Sits this round out</source>
        <translation>Ne joue pas cette ronde</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Monter %1</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>Descendre %1</translation>
    </message>
    <message>
        <source>The order holds for later rounds too. When a player sits a round out, a reserve comes in. A draft is updated at once.</source>
        <translation>L’ordre vaut aussi pour les rondes suivantes. Un remplaçant entre quand un joueur ne joue pas. Le brouillon est mis à jour aussitôt.</translation>
    </message>
</context>
<context>
    <name>LinkButtons</name>
    <message>
        <source>Next game: %1</source>
        <translation>Partie suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>Call the arbiter</source>
        <translation>Appeler l’arbitre</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>Arbitre appelé</translation>
    </message>
    <message>
        <source>Call not sent yet</source>
        <translation>Appel non transmis</translation>
    </message>
    <message>
        <source>Desk…</source>
        <translation>Bureau…</translation>
    </message>
</context>
<context>
    <name>LinkCode</name>
    <message>
        <source>The link as a QR code</source>
        <translation>Le lien en code QR</translation>
    </message>
</context>
<context>
    <name>ListCommands</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 was moved to %2, and stays there.</source>
        <translation>%1 a changé de division et reste dans %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 was taken for the player of that name in %2.</source>
        <translation>%1 a été pris pour le joueur de ce nom dans %2.</translation>
    </message>
    <message>
        <source>%1 was added beside a player of that name, since their details differ.</source>
        <translation>%1 a été ajouté en plus d’un joueur du même nom, car leurs informations diffèrent.</translation>
    </message>
    <message>
        <source>Added %1 from %2</source>
        <translation>Joueurs ajoutés (%2)&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added %1 from %2 (%3)</source>
        <translation>%1 ajoutés depuis %2 (%3)</translation>
    </message>
    <message>
        <source>%1; already registered: %2</source>
        <translation>%1&#xa0;; déjà inscrits&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ListSorting</name>
    <message>
        <source>%1 plays already, and “%2” would be a new division. Add that division first, or read the column as tags.</source>
        <translation>%1 joue déjà, et «&#xa0;%2&#xa0;» serait une nouvelle division. Ajoutez d’abord cette division, ou lisez la colonne comme des tags.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, line %2: The row names no division, so %3 goes into %4.</source>
        <translation>%1, ligne %2&#xa0;: La ligne n’indique pas de division&#xa0;; %3 va donc dans %4.</translation>
    </message>
    <message>
        <source>%1, line %2: No division is for the grade of %3, who goes into %4.</source>
        <translation>%1, ligne %2&#xa0;: aucune division ne correspond au grade de %3, qui va dans %4.</translation>
    </message>
</context>
<context>
    <name>Listings</name>
    <message>
        <source>Finals</source>
        <translation>Phase finale</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Set by the director</source>
        <translation>Fixé par le directeur</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>%1 gagne si nulle</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Not checked in</source>
        <translation>Non pointé</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The colours of some games are not known.</source>
        <translation>Les couleurs de certaines parties sont inconnues.</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>exempt</translation>
    </message>
    <message>
        <source>%1, by name</source>
        <translation>%1, par nom</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Teams after round %1</source>
        <translation>Équipes après la ronde %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Crosstable after round %1</source>
        <translation>Grille après la ronde %1</translation>
    </message>
    <message>
        <source>Each round: the opponent’s rank, then own colour and discs. f is a forfeit.</source>
        <translation>Chaque ronde&#xa0;: le rang de l’adversaire, puis sa propre couleur et ses pions. f est un forfait.</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Lauréat</translation>
    </message>
    <message>
        <source>Points of all players</source>
        <translation>Points de tous les joueurs</translation>
    </message>
    <message>
        <source>Black: %1</source>
        <translation>Noir&#xa0;: %1</translation>
    </message>
    <message>
        <source>The players choose the colours at the table.</source>
        <translation>Les joueurs choisissent les couleurs à la table.</translation>
    </message>
    <message>
        <source>Each round: the opponent’s rank, then the margin. f is a forfeit.</source>
        <translation>Chaque ronde&#xa0;: le rang de l’adversaire, puis l’écart. f est un forfait.</translation>
    </message>
    <message>
        <source>Wins the board</source>
        <translation>Gagne le plateau</translation>
    </message>
    <message>
        <source>no game this round</source>
        <translation>pas de partie à cette ronde</translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message>
        <source>%1 · to play</source>
        <translation>%1 · à jouer</translation>
    </message>
</context>
<context>
    <name>MoneyText</name>
    <message>
        <source>“%1” is not an amount. Write it in digits, such as 1500 or 7.50.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un montant. Écrivez-le en chiffres, par exemple 15 ou 7,50.</translation>
    </message>
</context>
<context>
    <name>Namesakes</name>
    <message>
        <source>older</source>
        <translation>plus âgé(e)</translation>
    </message>
    <message>
        <source>younger</source>
        <translation>plus jeune</translation>
    </message>
    <message>
        <source>no. %1 by age</source>
        <translation>nº %1 par l’âge</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>NewFile</name>
    <message>
        <source>%1 already exists. An event is never overwritten.</source>
        <translation>%1 existe déjà. Un tournoi n’est jamais écrasé.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation>Le dossier %1 est en lecture seule.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>Impossible de créer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>A result is disputed</source>
        <translation>Résultat contesté</translation>
    </message>
    <message>
        <source>Ready to finish</source>
        <translation>À clore</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Round %1: %2 of %3 in</source>
        <translation>Ronde %1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Check players in</source>
        <translation>Pointer les joueurs</translation>
    </message>
    <message>
        <source>Publish round %1</source>
        <translation>Publier ronde %1</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>Apparier ronde %1</translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>Terminé et verrouillé</translation>
    </message>
</context>
<context>
    <name>OpeningList</name>
    <message>
        <source>This is a finished game, not an opening.</source>
        <translation>C’est une partie terminée, pas une ouverture.</translation>
    </message>
    <message>
        <source>The list has no openings.</source>
        <translation>La liste ne contient aucune ouverture.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>Cannot keep a copy of %1: %2.</source>
        <translation>Impossible de garder une copie du fichier %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is an event or another database, and is never overwritten.</source>
        <translation>%1 est un tournoi ou une autre base de données, et n’est jamais écrasé.</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 n’est pas un fichier.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>The earlier %1 is kept as %2.</source>
        <translation>L’ancien fichier %1 est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>%1 If it is open in another program, close it there.</source>
        <translation>%1 S’il est ouvert dans un autre programme, fermez-le.</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Open clock</source>
        <translation>Ouvrir pendule</translation>
    </message>
    <message>
        <source>Replay or add the moves</source>
        <translation>Revoir ou saisir les coups</translation>
    </message>
    <message>
        <source>Edit the score or the colours…</source>
        <translation>Modifier le score ou les couleurs…</translation>
    </message>
    <message>
        <source>Why this pairing?</source>
        <translation>Pourquoi cet appariement&#xa0;?</translation>
    </message>
    <message>
        <source>Take the clock’s result</source>
        <translation>Prendre le résultat de la pendule</translation>
    </message>
    <message>
        <source>Keep the desk’s result</source>
        <translation>Garder le résultat du bureau</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Black did not appear</source>
        <translation>Forfait de Noir</translation>
    </message>
    <message>
        <source>White did not appear</source>
        <translation>Forfait de Blanc</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>Double forfait</translation>
    </message>
    <message>
        <source>Black resigned</source>
        <translation>Abandon de Noir</translation>
    </message>
    <message>
        <source>White resigned</source>
        <translation>Abandon de Blanc</translation>
    </message>
    <message>
        <source>Black lost on time</source>
        <translation>Noir perd au temps</translation>
    </message>
    <message>
        <source>White lost on time</source>
        <translation>Blanc perd au temps</translation>
    </message>
    <message>
        <source>Black lost by a foul</source>
        <translation>Noir perd sur faute</translation>
    </message>
    <message>
        <source>White lost by a foul</source>
        <translation>Blanc perd sur faute</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <translation>%1 est forfait</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 a abandonné</translation>
    </message>
    <message>
        <source>%1 lost on time</source>
        <translation>%1 a perdu au temps</translation>
    </message>
    <message>
        <source>%1 lost by a foul</source>
        <translation>%1 a perdu sur faute</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Prendre le leur</translation>
    </message>
</context>
<context>
    <name>PairingReasons</name>
    <message>
        <source>%1 has not played yet.</source>
        <translation>%1 n’a pas encore joué.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>down in round %1</source>
        <translation>vers le bas en ronde %1</translation>
    </message>
    <message>
        <source>up in round %1</source>
        <translation>vers le haut en ronde %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1. Points: %2. Colours so far: %3. Floats: %4.</source>
        <translation>%1. Points&#xa0;: %2. Couleurs jouées&#xa0;: %3. Flottements&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Colours: out of balance after this round, or the same twice running</source>
        <translation>Couleurs&#xa0;: déséquilibre après cette ronde, ou deux fois de suite la même</translation>
    </message>
    <message>
        <source>The bye counts as a float down, below the lowest score</source>
        <translation>Être exempt compte comme un flottement vers le bas, sous le plus petit total</translation>
    </message>
    <message>
        <source>A float: their points differ</source>
        <translation>Flottement&#xa0;: leurs points diffèrent</translation>
    </message>
    <message>
        <source>Someone floats the same way as last time</source>
        <translation>Un joueur flotte dans le même sens que la dernière fois</translation>
    </message>
    <message>
        <source>This float makes up for an earlier one</source>
        <translation>Ce flottement en compense un précédent</translation>
    </message>
    <message>
        <source>A float weighs more near the top of the table</source>
        <translation>Un flottement pèse plus en haut du classement</translation>
    </message>
    <message>
        <source>They have had a round with no opponent before</source>
        <translation>Ce joueur a déjà eu une ronde sans adversaire</translation>
    </message>
    <message>
        <source>They have met before</source>
        <translation>Ils se sont déjà rencontrés</translation>
    </message>
    <message>
        <source>They are from one country</source>
        <translation>Ils sont du même pays</translation>
    </message>
    <message>
        <source>They were to be kept apart</source>
        <translation>Ils devaient être séparés</translation>
    </message>
    <message>
        <source>The other colours cost the same.</source>
        <translation>Les couleurs inverses coûtent autant.</translation>
    </message>
    <message>
        <source>The other colours cost the same. Then the latest round in which the two had different colours is reversed, or else lots are drawn.</source>
        <translation>Les couleurs inverses coûtent autant. On inverse alors celles de la dernière ronde où les deux joueurs avaient des couleurs différentes&#xa0;; à défaut, on tire au sort.</translation>
    </message>
    <message>
        <source>The other colours would cost %1 more.</source>
        <translation>Les couleurs inverses coûteraient %1 de plus.</translation>
    </message>
    <message>
        <source>The other colours would cost %1 less.</source>
        <translation>Les couleurs inverses coûteraient %1 de moins.</translation>
    </message>
    <message>
        <source>The director set this by hand. The round’s manual changes add %1 to its penalty.</source>
        <translation>Le directeur l’a fixé à la main. Les retouches de la ronde ajoutent %1 à sa pénalité.</translation>
    </message>
    <message>
        <source>The director set this by hand.</source>
        <translation>Le directeur l’a fixé à la main.</translation>
    </message>
    <message>
        <source>This round was imported, or changed after it was published.</source>
        <translation>Cette ronde a été importée, ou modifiée après sa publication.</translation>
    </message>
    <message>
        <source>The whole round cost %1 when it was paired, and no other pairing cost less.</source>
        <translation>La ronde entière coûtait %1 lors de l’appariement, et aucun autre ne coûtait moins.</translation>
    </message>
    <message>
        <source>The whole round cost %1 when it was paired, with the director’s changes at other tables.</source>
        <translation>La ronde entière coûtait %1 lors de l’appariement, avec les retouches du directeur à d’autres tables.</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot.</source>
        <translation>La ronde 1 est tirée au sort.</translation>
    </message>
    <message>
        <source>%1 and %2 are level on points.</source>
        <translation>%1 et %2 ont autant de points.</translation>
    </message>
    <message>
        <source>%1 has more points than %2. Equal points meet where they can, but no pairing of the whole round was fairer.</source>
        <translation>%1 a plus de points que %2. On apparie à égalité de points quand c’est possible, mais aucun appariement de toute la ronde n’était plus juste.</translation>
    </message>
    <message>
        <source>They meet again because no other pairing of the round was fairer.</source>
        <translation>Ils se retrouvent parce qu’aucun autre appariement de la ronde n’était plus juste.</translation>
    </message>
    <message>
        <source>Both were due %1. It went to %2, whose colours would otherwise be more uneven.</source>
        <translation>%1 revenait aux deux. %2 l’obtient, car ses couleurs seraient sinon plus déséquilibrées.</translation>
    </message>
    <message>
        <source>Both were due %1, and lots gave it to %2.</source>
        <translation>%1 revenait aux deux, et le sort a désigné %2.</translation>
    </message>
    <message>
        <source>Both were due %1. It went to %2, who had the other colour when theirs last differed.</source>
        <translation>%1 revenait aux deux. %2 l’obtient, ayant eu l’autre couleur la dernière fois que les leurs différaient.</translation>
    </message>
    <message>
        <source>Each has the colour that was due.</source>
        <translation>Chacun a la couleur qui lui revenait.</translation>
    </message>
    <message>
        <source>%1 has %2 again, having had the other colour more often.</source>
        <translation>%1 a de nouveau %2, ayant eu plus souvent l’autre couleur.</translation>
    </message>
    <message>
        <source>Results, entries or settings have changed since this round was paired. The figures below are today’s, not those that decided it.</source>
        <translation>Des résultats, des inscriptions ou des réglages ont changé depuis l’appariement. Les chiffres ci-dessous sont ceux d’aujourd’hui, non ceux qui l’ont décidé.</translation>
    </message>
    <message>
        <source>The field is odd, so %1 has the bye. It goes to someone with few points and no earlier round without an opponent, where there is one. Colours, then lots, decide among equals.</source>
        <translation>Le nombre de joueurs est impair, donc %1 est exempt. Si possible, c’est un joueur qui a peu de points et a toujours eu un adversaire. Les couleurs, puis le sort, départagent.</translation>
    </message>
    <message>
        <source>It departs from the seeding</source>
        <translation>Elle s’écarte des têtes de série</translation>
    </message>
    <message>
        <source>Round 1 is seeded: the top half meets the bottom half.</source>
        <translation>La ronde 1 suit les têtes de série&#xa0;: la moitié haute joue la moitié basse.</translation>
    </message>
    <message>
        <source>%1 has more points than %2. An odd number of players have %3 or more, so one of them must meet someone with fewer.</source>
        <translation>%1 a plus de points que %2. Un nombre impair de joueurs ont %3 ou plus&#xa0;: l’un d’eux doit donc jouer quelqu’un qui en a moins.</translation>
    </message>
    <message>
        <source>There is no opponent for them in this round, so they have a bye.</source>
        <translation>Il n’y a pas d’adversaire pour ce joueur dans cette ronde&#xa0;: il est exempt.</translation>
    </message>
    <message>
        <source>The director set the colours by hand.</source>
        <translation>L’arbitre a fixé les couleurs à la main.</translation>
    </message>
    <message>
        <source>The round robin’s schedule gives this game.</source>
        <translation>Le calendrier du toutes-rondes donne cette partie.</translation>
    </message>
    <message>
        <source>The schedule gives this match, and the two teams’ line-ups give its games.</source>
        <translation>Le calendrier donne ce match, et les compositions des deux équipes donnent ses parties.</translation>
    </message>
    <message>
        <source>Round 1 is drawn by lot. After that each team meets the next in the table that it has not met, and the line-ups give the games.</source>
        <translation>La ronde 1 est tirée au sort. Ensuite, chaque équipe joue la suivante au classement qu’elle n’a pas rencontrée, et les compositions donnent les parties.</translation>
    </message>
    <message>
        <source>The director changed other games of this round, and this is how the rest fell.</source>
        <translation>L’arbitre a modifié d’autres parties de cette ronde, et le reste s’est apparié ainsi.</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>Not recorded: it needs Enter</source>
        <translation>Non enregistré&#xa0;: tapez Entrée</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Result of table %1</source>
        <translation>Résultat de la table %1</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Inverser coul.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Libérer</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixer</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Take clock’s</source>
        <translation>Selon pendule</translation>
    </message>
    <message>
        <source>Open clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Add moves</source>
        <translation>Saisir coups</translation>
    </message>
    <message>
        <source>More for table %1</source>
        <translation>Autres actions, table %1</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Prendre le leur</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
</context>
<context>
    <name>PaperLayouts</name>
    <message>
        <source>The seed, the player, and the discs of each game.</source>
        <translation>La tête de série, le joueur et les pions de chaque partie.</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>%1 gagne si nulle</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Empty squares count for the winner.</source>
        <translation>Les cases vides reviennent au vainqueur.</translation>
    </message>
    <message>
        <source>Round ____, table ____</source>
        <translation>Ronde ____, table ____</translation>
    </message>
    <message>
        <source>%1: score slips</source>
        <translation>%1&#xa0;: fiches de score</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Live results</source>
        <translation>Résultats en direct</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>Cartes de table</translation>
    </message>
    <message>
        <source>%1: transcripts</source>
        <translation>%1&#xa0;: transcriptions</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transcriptions</translation>
    </message>
    <message>
        <source>Player’s card</source>
        <translation>Carte de joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Region or club</source>
        <translation>Région ou club</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Opening: %1</source>
        <translation>Ouverture&#xa0;: %1</translation>
    </message>
    <message>
        <source>Had Black</source>
        <translation>Avait Noir</translation>
    </message>
    <message>
        <source>Won the game</source>
        <translation>A gagné</translation>
    </message>
    <message>
        <source>Wins at 32–32</source>
        <translation>Gain à 32–32</translation>
    </message>
    <message>
        <source>Tick the player who had Black.</source>
        <translation>Cochez le joueur qui avait les noirs.</translation>
    </message>
    <message>
        <source>1. Turn flight mode on, then Wi-Fi.
2. Join the hall’s Wi-Fi.
3. Scan with the Camera app, not with a code scanner, and keep the page open.</source>
        <translation>1. Activez le mode Avion, puis le Wi-Fi.
2. Rejoignez le Wi-Fi de la salle.
3. Scannez avec l’app Appareil photo, pas avec un lecteur de codes, et laissez la page ouverte.</translation>
    </message>
    <message>
        <source>1. Turn flight mode on, then Wi-Fi.
2. Join the hall’s Wi-Fi.
3. Scan with the Camera app to find your table.</source>
        <translation>1. Activez le mode Avion, puis le Wi-Fi.
2. Rejoignez le Wi-Fi de la salle.
3. Scannez avec l’app Appareil photo pour trouver votre table.</translation>
    </message>
    <message>
        <source>Or open %1
and type %2
Needs iOS 15.1, Chrome 96 or later.</source>
        <translation>Ou ouvrez %1
et tapez %2
Il faut au moins iOS 15.1 ou Chrome 96.</translation>
    </message>
    <message>
        <source>Or open %1</source>
        <translation>Ou ouvrez %1</translation>
    </message>
    <message>
        <source>Costliest move: %1</source>
        <translation>Coup le plus coûteux&#xa0;: %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>Grey bars rise with a move’s time. Bars fall with the discs that it lost: black if exact, hollow if estimated.</source>
        <translation>Les barres grises montent avec le temps du coup. Les autres descendent avec les pions perdus&#xa0;: noires si exactes, creuses si estimées.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>PaperTranscriptSheet</name>
    <message>
        <source>Find the game</source>
        <translation>Trouver la partie</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <translation>Garder ces coups</translation>
    </message>
    <message>
        <source>Type the numbers as they stand, row by row. Two digits move on by themselves; after 1 to 9 press Space. For a square that is empty or cannot be read, type a full stop.</source>
        <translation>Tapez les numéros tels quels, ligne par ligne. Deux chiffres font avancer&#xa0;; après 1 à 9, appuyez sur Espace. Pour une case vide ou illisible, tapez un point.</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>Tout effacer</translation>
    </message>
</context>
<context>
    <name>PappWorkfile</name>
    <message>
        <source>The file ends in the middle of a statement.</source>
        <translation>Le fichier s’arrête au milieu d’une instruction.</translation>
    </message>
    <message>
        <source>“%1” is not a statement of PAPP’s.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une instruction de PAPP.</translation>
    </message>
    <message>
        <source>0 is not a player’s number.</source>
        <translation>0 n’est pas un numéro de joueur.</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>Un tournoi compte au plus %1 joueurs.</translation>
    </message>
    <message>
        <source>The score has more than 64 discs.</source>
        <translation>Le score dépasse 64 pions.</translation>
    </message>
    <message>
        <source>A player is paired twice in one round.</source>
        <translation>Un joueur est apparié deux fois dans une même ronde.</translation>
    </message>
    <message>
        <source>The round is closed while a game has no result.</source>
        <translation>La ronde est close alors qu’une partie n’a pas de résultat.</translation>
    </message>
    <message>
        <source>An event has at most %1 rounds.</source>
        <translation>Un tournoi compte au plus %1 rondes.</translation>
    </message>
    <message>
        <source>Players with no name in joueurs or nouveaux.txt beside it: %1.</source>
        <translation>Joueurs sans nom dans les fichiers voisins joueurs ou nouveaux.txt&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The event’s name is written as “%1”.</source>
        <translation>Le nom du tournoi est écrit «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2 is written as %3.</source>
        <translation>%1&#xa0;: %2 est noté comme %3.</translation>
    </message>
    <message>
        <source>a round that both players missed</source>
        <translation>une ronde manquée par les deux joueurs</translation>
    </message>
    <message>
        <source>%1: %2 is written as a game played, %3, which changes the quotients.</source>
        <translation>%1&#xa0;: %2 est noté comme une partie jouée, %3, ce qui change les quotients.</translation>
    </message>
    <message>
        <source>%1 has not played and is only in the list of names.</source>
        <translation>%1 n’a pas joué et ne figure que dans la liste des noms.</translation>
    </message>
    <message>
        <source>%1 is written as absent, which PAPP counts as withdrawn until you bring them back.</source>
        <translation>%1 figure parmi les absents, ce qui vaut retrait dans PAPP jusqu’à sa réintégration.</translation>
    </message>
    <message>
        <source>%1 is still written as present. Take them out in PAPP after this round.</source>
        <translation>%1 figure encore parmi les présents. Retirez ce joueur dans PAPP après cette ronde.</translation>
    </message>
    <message>
        <source>%1 skips a later round, which PAPP cannot hold.</source>
        <translation>%1 saute une ronde à venir, ce que PAPP ne peut pas noter.</translation>
    </message>
    <message>
        <source>%1 has no Latin spelling, and is written as “%2”.</source>
        <translation>%1 n’a pas de graphie latine et s’écrit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>times and rule sets</source>
        <translation>les cadences et règlements</translation>
    </message>
    <message>
        <source>the journal</source>
        <translation>le journal</translation>
    </message>
    <message>
        <source>the finals</source>
        <translation>la phase finale</translation>
    </message>
    <message>
        <source>the draft of the next round</source>
        <translation>le brouillon de la ronde suivante</translation>
    </message>
    <message>
        <source>the round-robin schedule</source>
        <translation>le calendrier du toutes-rondes</translation>
    </message>
    <message>
        <source>changed pairing penalties</source>
        <translation>les pénalités d’appariement modifiées</translation>
    </message>
    <message>
        <source>fixed tables and players kept apart</source>
        <translation>les tables fixes et les joueurs séparés</translation>
    </message>
    <message>
        <source>tie-breaks other than Brightwell</source>
        <translation>les départages autres que le Brightwell</translation>
    </message>
    <message>
        <source>the rounding of the quotient</source>
        <translation>l’arrondi du quotient</translation>
    </message>
    <message>
        <source>teams and categories</source>
        <translation>les équipes et catégories</translation>
    </message>
    <message>
        <source>players’ clubs and other details</source>
        <translation>les clubs et autres détails des joueurs</translation>
    </message>
    <message>
        <source>transcripts</source>
        <translation>les transcriptions</translation>
    </message>
    <message>
        <source>why a game was lost</source>
        <translation>le motif d’une défaite</translation>
    </message>
    <message>
        <source>PAPP’s files do not hold: %1.</source>
        <translation>Les fichiers de PAPP ne conservent pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Players with a provisional number, which PAPP would send to the federation as a real one: %1.</source>
        <translation>Joueurs à numéro provisoire, que PAPP enverrait à la fédération comme un vrai numéro&#xa0;: %1.</translation>
    </message>
    <message>
        <source>PAPP takes at most %1 players, and this event has %2.</source>
        <translation>PAPP accepte au plus %1 joueurs, et ce tournoi en a %2.</translation>
    </message>
    <message>
        <source>PAPP holds only a main stage, and this event has none.</source>
        <translation>PAPP ne gère qu’une phase principale, et ce tournoi n’en a pas.</translation>
    </message>
    <message>
        <source>Round %1 lacks a result, and PAPP can hold only its last round open.</source>
        <translation>Il manque un résultat à la ronde %1, or PAPP ne peut laisser ouverte que la dernière ronde.</translation>
    </message>
    <message>
        <source>Left out the bye’s score, as it is above 64.</source>
        <translation>Le score de l’exempt est ignoré, car il dépasse 64.</translation>
    </message>
    <message>
        <source>Several players have no game in the open round. None of them was given a bye.</source>
        <translation>Plusieurs joueurs n’ont pas de partie dans la ronde en cours. Aucun n’est compté exempt.</translation>
    </message>
    <message>
        <source>Round %1 is open and has several byes, which are written as players still to be paired.</source>
        <translation>La ronde %1 est en cours et a plusieurs exempts, écrits comme des joueurs encore à apparier.</translation>
    </message>
    <message>
        <source>A workfile has at most %1 statements.</source>
        <translation>Un fichier de travail contient au plus %1 instructions.</translation>
    </message>
    <message>
        <source>The rounds or the players no longer fit the round-robin schedule, so any further round is paired as a Swiss, as in PAPP.</source>
        <translation>Les rondes ou les joueurs ne suivent plus le calendrier du toutes-rondes&#xa0;: la suite est appariée au système suisse, comme dans PAPP.</translation>
    </message>
    <message>
        <source>Some games’ colours are unknown, which PAPP cannot hold. It will take the player who is named first for Black, so do not send the rating file from PAPP.</source>
        <translation>Les couleurs de certaines parties sont inconnues, ce que PAPP ne peut pas noter. Il donnera les noirs au joueur nommé en premier&#xa0;: n’envoyez donc pas le fichier Elo depuis PAPP.</translation>
    </message>
    <message>
        <source>this system of pairing</source>
        <translation>ce système d’appariement</translation>
    </message>
    <message>
        <source>pairing by the Japanese Swiss</source>
        <translation>l’appariement suisse japonais</translation>
    </message>
    <message>
        <source>groups and team matches</source>
        <translation>les poules et les matchs par équipes</translation>
    </message>
    <message>
        <source>the margin that is set for a bye</source>
        <translation>l’écart fixé pour un exempt</translation>
    </message>
    <message>
        <source>PAPP cannot read the name %1, so it is written as “%2”.</source>
        <translation>PAPP ne peut pas lire le nom %1&#xa0;: il est écrit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is written with no country, as “%2” has no known code.</source>
        <translation>%1 est écrit sans pays, car «&#xa0;%2&#xa0;» n’a pas de code connu.</translation>
    </message>
    <message>
        <source>PAPP refuses this folder, as it holds both joueurs and joueurs.txt. Move the one that is not the federation’s list elsewhere.</source>
        <translation>PAPP refuse ce dossier, qui contient à la fois joueurs et joueurs.txt. Déplacez celui qui n’est pas la liste de la fédération.</translation>
    </message>
    <message>
        <source>PAPP’s list has number %1 as %2, not %3.</source>
        <translation>Dans la liste de PAPP, le numéro %1 est %2, et non %3.</translation>
    </message>
    <message>
        <source>In PAPP a bye’s points follow from its discs. To keep the points, a bye is written with %1 discs, not %2.</source>
        <translation>Dans PAPP, les points d’une exemption dépendent de ses pions. Pour garder les points, elle est écrite avec %1 pions au lieu de %2.</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Game over: enter the count</source>
        <translation>Partie finie&#xa0;: compter les pions</translation>
    </message>
    <message>
        <source>Claim the flag</source>
        <translation>Réclamer au temps</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 abandonne</translation>
    </message>
    <message>
        <source>Arbiter…</source>
        <translation>Arbitre…</translation>
    </message>
    <message>
        <source>Display…</source>
        <translation>Affichage…</translation>
    </message>
    <message>
        <source>Games…</source>
        <translation>Parties…</translation>
    </message>
    <message>
        <source>Join a desk…</source>
        <translation>Rejoindre un bureau…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>Effacer le coup</translation>
    </message>
</context>
<context>
    <name>PersonCells</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Federation number</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>Année de naissance</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Sexe</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>“%1…” has more than %2 characters.</source>
        <translation>«&#xa0;%1…&#xa0;» dépasse %2 caractères.</translation>
    </message>
    <message>
        <source>A cell has a control character in it.</source>
        <translation>Une cellule contient un caractère de contrôle.</translation>
    </message>
    <message>
        <source>“%1” is not a player’s number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro de joueur.</translation>
    </message>
    <message>
        <source>“%1” is not a rating. Give a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un Elo. Donnez un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” is not a year of birth. Give four digits.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une année de naissance. Donnez quatre chiffres.</translation>
    </message>
    <message>
        <source>Name in Latin letters</source>
        <translation>Nom en lettres latines</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni yes ni no.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture (kana)</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Keep as a field</source>
        <translation>Garder tel quel</translation>
    </message>
</context>
<context>
    <name>PersonMessages</name>
    <message>
        <source>The message is malformed: %1</source>
        <translation>Le message est mal formé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PersonRequests</name>
    <message>
        <source>The moves are in the event.</source>
        <translation>Les coups sont enregistrés.</translation>
    </message>
    <message>
        <source>The desk has been given two different results for this game. The director decides.</source>
        <translation>Le bureau a reçu deux résultats différents pour cette partie. Le directeur tranchera.</translation>
    </message>
    <message>
        <source>The director has decided against this result.</source>
        <translation>Le directeur a écarté ce résultat.</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>Le résultat est transmis au tournoi.</translation>
    </message>
    <message>
        <source>The desk has the result. It counts once the director accepts it.</source>
        <translation>Le bureau a reçu le résultat. Il comptera une fois validé par le directeur.</translation>
    </message>
</context>
<context>
    <name>Pgn</name>
    <message>
        <source>A comment or a variation is opened and never closed.</source>
        <translation>Un commentaire ou une variante s’ouvre sans se refermer.</translation>
    </message>
    <message>
        <source>The file ends before the moves of this game.</source>
        <translation>Le fichier s’arrête avant les coups de cette partie.</translation>
    </message>
    <message>
        <source>A tag is cut short. It should read [Name &quot;value&quot;].</source>
        <translation>Une balise est tronquée. Elle doit avoir la forme [Nom &quot;valeur&quot;].</translation>
    </message>
    <message>
        <source>Left out the result “%1”.</source>
        <translation>Le résultat «&#xa0;%1&#xa0;» a été ignoré.</translation>
    </message>
</context>
<context>
    <name>PhoneEntries</name>
    <message>
        <source>Give the score.</source>
        <translation>Indiquez le score.</translation>
    </message>
    <message>
        <source>This game has no draw. Choose who wins at 32–32.</source>
        <translation>Cette partie n’a pas de nulle. Choisissez qui gagne à 32–32.</translation>
    </message>
    <message>
        <source>The moves give %1, but the result is %2.</source>
        <translation>Les coups donnent %1, mais le résultat est %2.</translation>
    </message>
    <message>
        <source>The moves are legal, but stop before the end of the game.</source>
        <translation>Les coups sont légaux, mais s’arrêtent avant la fin de la partie.</translation>
    </message>
    <message>
        <source>The moves are legal.</source>
        <translation>Les coups sont légaux.</translation>
    </message>
    <message>
        <source>The moves give that score.</source>
        <translation>Les coups donnent bien ce score.</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Assistants and phones</source>
        <translation>Assistants et téléphones</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>Assistants</translation>
    </message>
    <message>
        <source>The players’ page</source>
        <translation>Page des joueurs</translation>
    </message>
    <message>
        <source>Known devices</source>
        <translation>Appareils connus</translation>
    </message>
    <message>
        <source>Players may check in and report scores</source>
        <translation>Les joueurs peuvent pointer et déclarer leurs scores</translation>
    </message>
    <message>
        <source>A player chooses their name on their own phone. Each phone can take one name, and each name one phone. They can check in until round 1 is paired, and the desk tells you who has. A reported score counts only once you accept it.</source>
        <translation>Le joueur choisit son nom sur son téléphone&#xa0;: un seul nom par téléphone, un seul téléphone par nom. Il peut pointer jusqu’à l’appariement de la ronde 1, et le bureau vous le signale. Un score déclaré ne compte qu’une fois validé par vous.</translation>
    </message>
    <message>
        <source>Share the event to see the link.</source>
        <translation>Partagez le tournoi pour voir le lien.</translation>
    </message>
    <message>
        <source>The players’ link</source>
        <translation>Le lien des joueurs</translation>
    </message>
</context>
<context>
    <name>PinEditor</name>
    <message>
        <source>Arbiter’s PIN</source>
        <translation>PIN de l’arbitre</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Nouveau PIN</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>Supprimer le PIN</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Définir le PIN</translation>
    </message>
</context>
<context>
    <name>PinPanel</name>
    <message>
        <source>Arbiter’s PIN</source>
        <translation>PIN de l’arbitre</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon PIN.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>PlainTranscripts</name>
    <message>
        <source>Plain transcripts hold the moves alone, with no names or results.</source>
        <translation>Les transcriptions simples ne contiennent que les coups, sans noms ni résultats.</translation>
    </message>
    <message>
        <source>Left out “%1”, which is not moves.</source>
        <translation>«&#xa0;%1&#xa0;» est ignoré, car ce ne sont pas des coups.</translation>
    </message>
    <message>
        <source>Left out a game that begins from another position.</source>
        <translation>Une partie qui commence d’une autre position est ignorée.</translation>
    </message>
    <message>
        <source>It holds no game from the start of play.</source>
        <translation>Il ne contient aucune partie depuis la position de départ.</translation>
    </message>
    <message>
        <source>Further lines that are not moves, and are left out: %1.</source>
        <translation>Autres lignes ignorées, qui ne sont pas des coups&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>new to the federation</source>
        <translation>nouveau à la fédération</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Ajout&#xa0;: %1</translation>
    </message>
    <message>
        <source>Number %1 is also on line %2.</source>
        <translation>Le numéro %1 figure aussi à la ligne %2.</translation>
    </message>
    <message>
        <source>Changed the details of %1</source>
        <translation>Fiche modifiée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Suppression&#xa0;: %1</translation>
    </message>
    <message>
        <source>Checked in %1</source>
        <translation>Pointage&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not checked in</source>
        <translation>Pointage annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 skips round %2</source>
        <translation>%1 saute la ronde %2</translation>
    </message>
    <message>
        <source>%1 plays round %2</source>
        <translation>%1 joue la ronde %2</translation>
    </message>
    <message>
        <source>%1 withdraws from round %2 on</source>
        <translation>%1 se retire à partir de la ronde %2</translation>
    </message>
    <message>
        <source>%1; table %2: %3</source>
        <translation>%1&#xa0;; table %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 is back in the event</source>
        <translation>%1 réintègre le tournoi</translation>
    </message>
    <message>
        <source>%1 plays at table %2</source>
        <translation>%1 joue à la table %2</translation>
    </message>
    <message>
        <source>%1 plays at any table</source>
        <translation>%1 n’a plus de table fixe</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart where possible</source>
        <translation>%1 et %2 ne se rencontreront pas, si possible</translation>
    </message>
    <message>
        <source>%1 and %2 may meet</source>
        <translation>%1 et %2 peuvent se rencontrer</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>member</source>
        <translation>membre</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Added %1. To give them a team, choose Edit</source>
        <translation>%1 ajouté. Pour lui donner une équipe, choisissez Modifier</translation>
    </message>
</context>
<context>
    <name>PlayerListings</name>
    <message>
        <source>In play</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>%1: wait for the director to give you a table</source>
        <translation>%1&#xa0;: attendez que le directeur vous donne une table</translation>
    </message>
    <message>
        <source>%1: your opponent is not known yet</source>
        <translation>%1&#xa0;: votre adversaire n’est pas encore connu</translation>
    </message>
    <message>
        <source>Not in the finals</source>
        <translation>Non qualifié pour les finales</translation>
    </message>
    <message>
        <source>No more games</source>
        <translation>Plus aucune partie</translation>
    </message>
    <message>
        <source>No game just now</source>
        <translation>Pas de partie pour l’instant</translation>
    </message>
    <message>
        <source>Bye: no game this round</source>
        <translation>Exempt&#xa0;: pas de partie à cette ronde</translation>
    </message>
    <message>
        <source>Moved to another division</source>
        <translation>Passé dans une autre division</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Not checked in: please go to the desk</source>
        <translation>Non pointé&#xa0;: passez au bureau</translation>
    </message>
    <message>
        <source>Sits this round out</source>
        <translation>Ne joue pas cette ronde</translation>
    </message>
    <message>
        <source>Not paired in this round: please ask at the desk</source>
        <translation>Non apparié à cette ronde&#xa0;: demandez au bureau</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Game by game</source>
        <translation>Partie par partie</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>PlayerNames</name>
    <message>
        <source>rated %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>né(e) en %1</translation>
    </message>
</context>
<context>
    <name>PlayerPlate</name>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Where the discs and the time went</source>
        <translation>Où sont passés les pions et le temps</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Costliest move</source>
        <translation>Coup le plus coûteux</translation>
    </message>
    <message>
        <source>From move %1</source>
        <translation>Dès le coup %1</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>Coups %1–%2</translation>
    </message>
    <message>
        <source>Discs of margin lost against best play, and the time used. ≈ marks an estimate.</source>
        <translation>Pions d’écart perdus par rapport au meilleur jeu, et temps utilisé. ≈ marque une estimation.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>%1 is here</source>
        <translation>%1 est là</translation>
    </message>
    <message>
        <source>Play round %1</source>
        <translation>Jouer ronde %1</translation>
    </message>
    <message>
        <source>Skip round %1</source>
        <translation>Sauter ronde %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Réintégrer</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>%1 has paid</source>
        <translation>%1 a payé</translation>
    </message>
</context>
<context>
    <name>PlayerSearchField</name>
    <message>
        <source>Add or find a player</source>
        <translation>Ajouter ou chercher un joueur</translation>
    </message>
    <message>
        <source>Type a name or a federation number, then Enter</source>
        <translation>Tapez un nom ou un numéro de licence, puis Entrée</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>Tapez un nom, puis Entrée</translation>
    </message>
</context>
<context>
    <name>PlayerSheet</name>
    <message>
        <source>Kept apart from</source>
        <translation>À séparer de</translation>
    </message>
    <message>
        <source>Add or remove a player</source>
        <translation>Ajouter ou ôter un joueur</translation>
    </message>
    <message>
        <source>Skips round</source>
        <translation>Saute la ronde</translation>
    </message>
    <message>
        <source>Skips round %1</source>
        <translation>Saute la ronde %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Réintégrer</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove from the event</source>
        <translation>Supprimer du tournoi</translation>
    </message>
    <message>
        <source>Each change is saved as you leave its field.</source>
        <translation>Chaque modification est enregistrée dès que vous quittez le champ.</translation>
    </message>
    <message>
        <source>New to the federation: the number is not on its list yet</source>
        <translation>Nouveau pour la fédération&#xa0;: le numéro n’est pas encore sur sa liste</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Passer dans</translation>
    </message>
    <message>
        <source>Also enter in</source>
        <translation>Inscrire aussi dans</translation>
    </message>
    <message>
        <source>Also plays in %1</source>
        <translation>Joue aussi dans %1</translation>
    </message>
    <message>
        <source>Only for the desk</source>
        <translation>Réservé à l’accueil</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Only initials on the internet</source>
        <translation>Initiales seules sur Internet</translation>
    </message>
</context>
<context>
    <name>PlayersView</name>
    <message>
        <source>From the roster…</source>
        <translation>Du répertoire…</translation>
    </message>
    <message>
        <source>Update the federation’s list…</source>
        <translation>Actualiser la liste fédérale…</translation>
    </message>
    <message>
        <source>Load the federation’s list…</source>
        <translation>Charger la liste fédérale…</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Pas encore de joueurs</translation>
    </message>
    <message>
        <source>Type each name above and press Enter, paste cells from a spreadsheet, or drop an Excel or CSV file here. With the federation’s list (joueurs.txt) loaded, a few letters find a player with their number and rating.</source>
        <translation>Tapez chaque nom ci-dessus puis Entrée, collez des cellules d’un tableur, ou déposez ici un fichier Excel ou CSV. Avec la liste fédérale (joueurs.txt) chargée, quelques lettres suffisent pour trouver un joueur, son numéro et son Elo.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Prés.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Country, club</source>
        <translation>Pays, club</translation>
    </message>
    <message>
        <source>Check in everyone</source>
        <translation>Pointer tout le monde</translation>
    </message>
    <message>
        <source>Numbers in italics are provisional</source>
        <translation>Les numéros en italique sont provisoires</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Status, tags</source>
        <translation>État, tags</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Check in those listed</source>
        <translation>Pointer cette liste</translation>
    </message>
    <message>
        <source>Space checks in · S skips a round · Delete withdraws · Ctrl or Shift selects several</source>
        <translation>Espace pointe · S saute une ronde · Suppr retire · Ctrl ou Maj sélectionne</translation>
    </message>
    <message>
        <source>Import sign-ups…</source>
        <translation>Importer les inscrits…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Tarif</translation>
    </message>
    <message>
        <source>Settled (F4)</source>
        <translation>Réglé (F4)</translation>
    </message>
    <message>
        <source>Fees…</source>
        <translation>Tarifs…</translation>
    </message>
    <message>
        <source>Space checks in · P marks as paid</source>
        <translation>Espace&#xa0;: pointer · P&#xa0;: payé</translation>
    </message>
</context>
<context>
    <name>PositionList</name>
    <message>
        <source>%1 has “%2”, but a square is X, O or -.</source>
        <translation>%1 contient «&#xa0;%2&#xa0;», mais une case s’écrit X, O ou -.</translation>
    </message>
    <message>
        <source>The side to move is X or O, not “%1”.</source>
        <translation>Le trait s’écrit X ou O, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>One of the four centre squares is empty.</source>
        <translation>L’une des quatre cases centrales est vide.</translation>
    </message>
    <message>
        <source>This position has %1 empty squares. The most that can be solved is %2.</source>
        <translation>Cette position a %1 cases vides. On ne peut en résoudre que %2 au plus.</translation>
    </message>
    <message>
        <source>The file has no positions.</source>
        <translation>Le fichier ne contient aucune position.</translation>
    </message>
    <message>
        <source>A position has 65 signs: 64 squares, and the side to move. This has %1.</source>
        <translation>Une position compte 65 signes&#xa0;: 64 cases et le trait. Celle-ci en a %1.</translation>
    </message>
</context>
<context>
    <name>PracticeEvent</name>
    <message>
        <source>Practice event</source>
        <translation>Tournoi d’essai</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print, or save as PDF</source>
        <translation>Imprimer ou créer un PDF</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>Cartes de table</translation>
    </message>
    <message>
        <source>The page as it will be printed</source>
        <translation>La page telle qu’elle sera imprimée</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>This computer has no printer set up. Save a PDF and print it elsewhere.</source>
        <translation>Aucune imprimante n’est installée sur cet ordinateur. Créez un PDF et imprimez-le ailleurs.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Imprimante</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Replace the PDF</source>
        <translation>Remplacer le PDF</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Créer un PDF</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>List of players</source>
        <translation>Liste des joueurs</translation>
    </message>
    <message>
        <source>Pairings by table</source>
        <translation>Appariements par table</translation>
    </message>
    <message>
        <source>Pairings by name</source>
        <translation>Appariements par nom</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Fiches de score</translation>
    </message>
    <message>
        <source>Blank transcript sheets</source>
        <translation>Transcriptions vierges</translation>
    </message>
    <message>
        <source>Filled transcript sheets</source>
        <translation>Transcriptions remplies</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Results of all rounds</source>
        <translation>Résultats des rondes</translation>
    </message>
    <message>
        <source>Bracket and final ranking</source>
        <translation>Tableau et classement final</translation>
    </message>
    <message>
        <source>Prize list</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Round %1 is not published.</source>
        <translation>La ronde %1 n’est pas publiée.</translation>
    </message>
    <message>
        <source>%1: there is nothing to print yet.</source>
        <translation>%1&#xa0;: il n’y a encore rien à imprimer.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Le PDF n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>Nobody has earned a promotion, so there is no certificate to print.</source>
        <translation>Personne n’a obtenu de nouveau grade&#xa0;: il n’y a pas de diplôme à imprimer.</translation>
    </message>
    <message>
        <source>Prize certificates</source>
        <translation>Diplômes des prix</translation>
    </message>
    <message>
        <source>Promotion certificates</source>
        <translation>Diplômes de grade</translation>
    </message>
    <message>
        <source>Name cards</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>Players’ cards</source>
        <translation>Cartes de joueur</translation>
    </message>
    <message>
        <source>No game has been reviewed yet. Review the games first.</source>
        <translation>Aucune partie n’est encore analysée. Analysez d’abord les parties.</translation>
    </message>
    <message>
        <source>Players’ reports</source>
        <translation>Bilans des joueurs</translation>
    </message>
</context>
<context>
    <name>PrizeList</name>
    <message>
        <source>Overall</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>Titre féminin</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>Titre jeunes</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Provisional: there are games still to play.</source>
        <translation>Provisoire&#xa0;: il reste des parties à jouer.</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>À égalité : tirage au sort</translation>
    </message>
    <message>
        <source>This goes by the main stage alone. The finals came from a rating file, and their games do not show who won.</source>
        <translation>Seule la phase principale compte ici. La phase finale vient d’un fichier Elo, et ses parties ne désignent pas de vainqueur.</translation>
    </message>
    <message>
        <source>Individual results</source>
        <translation>Résultats individuels</translation>
    </message>
</context>
<context>
    <name>PrizesView</name>
    <message>
        <source>Prize list</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>No prizes yet</source>
        <translation>Pas encore de prix</translation>
    </message>
    <message>
        <source>The list follows the ranking from round 1 on.</source>
        <translation>Le palmarès suit le classement dès la ronde 1.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Catégories</translation>
    </message>
    <message>
        <source>No categories</source>
        <translation>Aucune catégorie</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The women’s and youth titles and the team prizes stand apart from the categories.</source>
        <translation>Les titres féminin et jeunes et les prix par équipes sont indépendants des catégories.</translation>
    </message>
    <message>
        <source>Add a category</source>
        <translation>Ajouter catégorie</translation>
    </message>
    <message>
        <source>Add prizes by age, gender, rating, grade or tag. A player may be in several.</source>
        <translation>Ajoutez des prix par âge, sexe, Elo, grade ou tag. Un joueur peut être dans plusieurs catégories.</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Promotions</translation>
    </message>
    <message>
        <source>State the promotions…</source>
        <translation>Fixer les promotions…</translation>
    </message>
    <message>
        <source>Grades for a place or for a number of wins.</source>
        <translation>Des grades pour une place ou un nombre de victoires.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Searching %1 of %2; Ctrl+C cancels</source>
        <translation>Recherche %1 sur %2&#xa0;; Ctrl+C pour annuler</translation>
    </message>
</context>
<context>
    <name>ProjectorControls</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>On the projector: %1</source>
        <translation>Au projecteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Figé</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Éteindre</translation>
    </message>
    <message>
        <source>What the projector shows</source>
        <translation>Ce que montre le projecteur</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Featured board</source>
        <translation>Partie vedette</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
</context>
<context>
    <name>ProjectorWindow</name>
    <message>
        <source>Projector – Outflank</source>
        <translation>Projecteur – Outflank</translation>
    </message>
    <message>
        <source>On your phone: %1</source>
        <translation>Sur votre téléphone&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PromotionText</name>
    <message>
        <source>Place %1 or better: %2</source>
        <translation>Place %1 ou mieux&#xa0;: %2</translation>
    </message>
    <message>
        <source>Wins, %1 or more: %2</source>
        <translation>Victoires, %1 ou plus&#xa0;: %2</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>Limites japonaises</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>sans grade</translation>
    </message>
    <message>
        <source>stays %1</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Victoires&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1. Not %2, which is above the event’s ceiling.</source>
        <translation>%1. Pas %2, qui dépasse le plafond du tournoi.</translation>
    </message>
    <message>
        <source>%1. Not %2: a player rises two steps at most, or to 1 dan.</source>
        <translation>%1. Pas %2&#xa0;: on monte de deux grades au plus, ou jusqu’à 1 dan.</translation>
    </message>
    <message>
        <source>%1. Not %2: a dan needs an event of five games.</source>
        <translation>%1. Pas %2&#xa0;: un dan demande un tournoi de cinq parties.</translation>
    </message>
</context>
<context>
    <name>PromotionsSheet</name>
    <message>
        <source>Promotions</source>
        <translation>Promotions</translation>
    </message>
    <message>
        <source>A player earns the highest grade whose condition they meet. A promotion never lowers a grade. Wins are those before the finals, and a bye is one.</source>
        <translation>Un joueur obtient le plus haut grade dont il remplit la condition. Une promotion n’abaisse jamais un grade. Les victoires sont celles d’avant les finales, et une exemption en est une.</translation>
    </message>
    <message>
        <source>Wins, at least</source>
        <translation>Victoires, au moins</translation>
    </message>
    <message>
        <source>Down to place</source>
        <translation>Jusqu’à la place</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add one by place</source>
        <translation>Ajouter selon la place</translation>
    </message>
    <message>
        <source>Add one by wins</source>
        <translation>Ajouter selon les victoires</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Japan’s limits</source>
        <translation>Limites japonaises</translation>
    </message>
    <message>
        <source>Japan’s limits: a dan needs an event of five games, and a player rises two steps at most, but may always reach 1 dan. The usual ceiling is 4 dan at a national qualifier, 3 at a block event and 2 at a branch event.</source>
        <translation>Limites japonaises&#xa0;: un dan demande un tournoi de cinq parties, et l’on monte de deux grades au plus, mais 1 dan est toujours permis. Le plafond habituel est 4 dan en qualification nationale, 3 en tournoi de bloc et 2 en tournoi de section.</translation>
    </message>
</context>
<context>
    <name>PublishSheet</name>
    <message>
        <source>Publish on the internet</source>
        <translation>Publier sur Internet</translation>
    </message>
    <message>
        <source>1. What readers see</source>
        <translation>1. Ce que voit le public</translation>
    </message>
    <message>
        <source>Pairings, results, standings, prizes, live boards and games, with names, clubs, grades and ratings. Never a year of birth, a contact, a fee or a note.</source>
        <translation>Appariements, résultats, classements, prix, direct et parties, avec noms, clubs, grades et classements Elo. Jamais d’année de naissance, de contact, de paiement ni de note.</translation>
    </message>
    <message>
        <source>For one player, such as a child: open them on the Players page, and tick “Only initials on the internet”.</source>
        <translation>Pour un seul joueur, un enfant par exemple&#xa0;: ouvrez sa fiche sur la page Joueurs et cochez «&#xa0;Initiales seules sur Internet&#xa0;».</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Préparation de l’aperçu…</translation>
    </message>
    <message>
        <source>Preview in the browser</source>
        <translation>Aperçu dans le navigateur</translation>
    </message>
    <message>
        <source>2. Where it goes</source>
        <translation>2. Où l’envoyer</translation>
    </message>
    <message>
        <source>It matches: trust this server</source>
        <translation>Elle correspond&#xa0;: faire confiance</translation>
    </message>
    <message>
        <source>Stop publishing</source>
        <translation>Arrêter la publication</translation>
    </message>
    <message>
        <source>Start publishing</source>
        <translation>Lancer la publication</translation>
    </message>
    <message>
        <source>Leave it off</source>
        <translation>Laisser arrêtée</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>%1 Outflank keeps trying.</source>
        <translation>%1 Outflank réessaie.</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped. The password goes in OUTFLANK_PUBLISH_PASSWORD, and a key file in --publish-key.</source>
        <translation>%1 La publication est arrêtée. Le mot de passe se donne dans OUTFLANK_PUBLISH_PASSWORD, et un fichier de clé avec --publish-key.</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped. If it is right, give it with --publish-host-key.</source>
        <translation>%1 La publication est arrêtée. Si elle est juste, donnez-la avec --publish-host-key.</translation>
    </message>
    <message>
        <source>%1 Publishing has stopped.</source>
        <translation>%1 La publication est arrêtée.</translation>
    </message>
    <message>
        <source>The site at %1 is up to date.</source>
        <translation>Le site sur %1 est à jour.</translation>
    </message>
    <message>
        <source>The site at %1 lacks the last changes.</source>
        <translation>Il manque les derniers changements au site sur %1.</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Outflank</source>
        <translation>Outflank</translation>
    </message>
    <message>
        <source>File ▾</source>
        <translation>Fichier ▾</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>La saison</translation>
    </message>
    <message>
        <source>Close event</source>
        <translation>Fermer tournoi</translation>
    </message>
    <message>
        <source>Divisions…</source>
        <translation>Divisions…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publier…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>RatingChecks</name>
    <message>
        <source>provisional number</source>
        <translation>numéro provisoire</translation>
    </message>
    <message>
        <source>no Latin spelling</source>
        <translation>pas de graphie latine</translation>
    </message>
    <message>
        <source>no country</source>
        <translation>pas de pays</translation>
    </message>
    <message>
        <source>no ISO country code</source>
        <translation>pas de code pays ISO</translation>
    </message>
    <message>
        <source>The federation would reject %1 (number %2): %3.</source>
        <translation>La fédération refuserait %1 (numéro %2)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 is written with the family name “%2”.</source>
        <translation>%1 figure sous le nom de famille «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This is a practice event. Do not send it to the federation.</source>
        <translation>C’est un tournoi d’essai. Ne l’envoyez pas à la fédération.</translation>
    </message>
    <message>
        <source>The event is not over. Only the games that have a result are written.</source>
        <translation>Le tournoi n’est pas terminé. Seules les parties qui ont un résultat sont écrites.</translation>
    </message>
    <message>
        <source>date</source>
        <translation>date</translation>
    </message>
    <message>
        <source>country</source>
        <translation>pays</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>expéditeur</translation>
    </message>
    <message>
        <source>Not given, and written as “??”: %1.</source>
        <translation>Non renseigné, et noté «&#xa0;??&#xa0;»&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The numbers run from %1 to %2. Check that they are the federation’s, and not the entry list’s own.</source>
        <translation>Les numéros se suivent de %1 à %2. Vérifiez que ce sont ceux de la fédération, et non ceux de la liste d’inscription.</translation>
    </message>
</context>
<context>
    <name>RatingCommands</name>
    <message>
        <source>Changed the details of %1 players</source>
        <translation>Fiches de joueurs modifiées&#xa0;: %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>RatingFile</name>
    <message>
        <source>This round is not counted in the table, as line %1 began the finals.</source>
        <translation>Cette ronde ne compte pas au classement, car la phase finale commence à la ligne %1.</translation>
    </message>
    <message>
        <source>Left out a player who has no number.</source>
        <translation>Un joueur sans numéro a été ignoré.</translation>
    </message>
    <message>
        <source>“%1” is not a whole game.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une partie complète.</translation>
    </message>
    <message>
        <source>Left out “%1”, which is not a game.</source>
        <translation>Ignoré&#xa0;: «&#xa0;%1&#xa0;», qui n’est pas une partie.</translation>
    </message>
    <message>
        <source>Left out a game that does not have two known players.</source>
        <translation>Une partie qui n’a pas deux joueurs connus a été ignorée.</translation>
    </message>
    <message>
        <source>Kept the winner but not the discs, which are more than 64.</source>
        <translation>Le vainqueur est conservé, mais pas les pions, qui dépassent 64.</translation>
    </message>
    <message>
        <source>Left out a second line for player %1.</source>
        <translation>Une seconde ligne pour le joueur %1 a été ignorée.</translation>
    </message>
    <message>
        <source>An event has at most %1 rounds.</source>
        <translation>Un tournoi compte au plus %1 rondes.</translation>
    </message>
    <message>
        <source>Round %1 holds a player twice, so this game went into round %2.</source>
        <translation>Un joueur figure deux fois dans la ronde %1&#xa0;: cette partie a été mise dans la ronde %2.</translation>
    </message>
    <message>
        <source>Games with no round mark went into the first round in which both players are free.</source>
        <translation>Les parties sans indication de ronde ont été mises dans la première ronde où les deux joueurs sont libres.</translation>
    </message>
    <message>
        <source>Player %1 is listed with %2 points, but the main stage’s games give %3.</source>
        <translation>Le joueur %1 figure avec %2 points, mais les parties de la phase principale en donnent %3.</translation>
    </message>
    <message>
        <source>The rating file has no games.</source>
        <translation>Le fichier Elo ne contient aucune partie.</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>Un tournoi compte au plus %1 joueurs.</translation>
    </message>
    <message>
        <source>%1 is left out: a rating file has no sign for a double loss.</source>
        <translation>Partie omise (%1)&#xa0;: un fichier Elo ne peut pas noter une double défaite.</translation>
    </message>
    <message>
        <source>No game has been played, so there is nothing to rate.</source>
        <translation>Aucune partie n’a été jouée&#xa0;: il n’y a rien à compter pour l’Elo.</translation>
    </message>
    <message>
        <source>A rating file has at most %1 comments.</source>
        <translation>Un fichier Elo contient au plus %1 commentaires.</translation>
    </message>
    <message>
        <source>Left out “%1”, which does not fit this event.</source>
        <translation>«&#xa0;%1&#xa0;» est ignoré, car cela ne correspond pas à ce tournoi.</translation>
    </message>
    <message>
        <source>Only the leaders play after round %1, so their games are taken as finals.</source>
        <translation>Seuls les premiers jouent après la ronde %1&#xa0;: leurs parties sont prises pour la phase finale.</translation>
    </message>
    <message>
        <source>The federation reads only Latin letters, so “%1” is written as “%2”.</source>
        <translation>La fédération ne lit que l’alphabet latin&#xa0;: «&#xa0;%1&#xa0;» est écrit «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>RatingFormView</name>
    <message>
        <source>Give %2 to the %1 with no country</source>
        <translation>Donner %2 aux joueurs sans pays (%1)</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Family name, Latin</source>
        <translation>Nom, lettres latines</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>✓ ready</source>
        <translation>✓ prêt</translation>
    </message>
    <message>
        <source>Family name of %1</source>
        <translation>Nom de famille&#xa0;: %1</translation>
    </message>
    <message>
        <source>Given name of %1</source>
        <translation>Prénom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Country of %1</source>
        <translation>Pays&#xa0;: %1</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>Numéro&#xa0;: %1</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Load the list…</source>
        <translation>Charger la liste…</translation>
    </message>
    <message>
        <source>Accept the offered numbers</source>
        <translation>Accepter les numéros proposés</translation>
    </message>
    <message>
        <source>Family names that are a guess: %1. If one is the wrong way round, press F2 in its row or click ⇄.</source>
        <translation>Noms de famille devinés : %1. Si un nom est inversé, appuyez sur F2 dans sa ligne ou cliquez sur ⇄.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Ils sont corrects</translation>
    </message>
    <message>
        <source>family name guessed</source>
        <translation>nom de famille deviné</translation>
    </message>
    <message>
        <source>Turn the name of %1</source>
        <translation>Inverser le nom de %1</translation>
    </message>
    <message>
        <source>Latin spellings that are proposed: %1. Type over any that the player spells otherwise.</source>
        <translation>Graphies latines proposées&#xa0;: %1. Corrigez celles que le joueur écrit autrement.</translation>
    </message>
    <message>
        <source>Accept the spellings</source>
        <translation>Accepter les graphies</translation>
    </message>
    <message>
        <source>Accept the spelling</source>
        <translation>Accepter</translation>
    </message>
</context>
<context>
    <name>Refused</name>
    <message>
        <source>A division needs a name.</source>
        <translation>Une division doit avoir un nom.</translation>
    </message>
    <message>
        <source>A division’s name has at most %1 characters.</source>
        <translation>Le nom d’une division a au plus %1 caractères.</translation>
    </message>
    <message>
        <source>There is a division “%1” already.</source>
        <translation>Il y a déjà une division «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An event has at most %1 divisions.</source>
        <translation>Un tournoi a au plus %1 divisions.</translation>
    </message>
    <message>
        <source>An event needs at least one division.</source>
        <translation>Un tournoi doit avoir au moins une division.</translation>
    </message>
    <message>
        <source>That division is no longer in the event.</source>
        <translation>Cette division n’est plus dans le tournoi.</translation>
    </message>
    <message>
        <source>%1 has begun. Take its rounds back first.</source>
        <translation>%1 a commencé. Annulez d’abord ses rondes.</translation>
    </message>
    <message>
        <source>%1 is finished and locked. Reopen it to change anything.</source>
        <translation>La division %1 est terminée et verrouillée. Rouvrez-la pour la modifier.</translation>
    </message>
    <message>
        <source>The event is finished and locked. Reopen it to change anything.</source>
        <translation>Le tournoi est terminé et verrouillé. Rouvrez-le pour le modifier.</translation>
    </message>
    <message>
        <source>Choose another division of this event.</source>
        <translation>Choisissez une autre division de ce tournoi.</translation>
    </message>
    <message>
        <source>%1 plays in %2 already.</source>
        <translation>%1 joue déjà dans %2.</translation>
    </message>
    <message>
        <source>They are in that division already.</source>
        <translation>Ils sont déjà dans cette division.</translation>
    </message>
    <message>
        <source>%1 may still play in the finals of %2. Withdraw them there first, or let them play in both.</source>
        <translation>%1 peut encore jouer les finales de %2. Retirez d’abord ce joueur de cette division, ou inscrivez-le dans les deux.</translation>
    </message>
    <message>
        <source>Table %1 belongs to another division.</source>
        <translation>La table %1 est à une autre division.</translation>
    </message>
    <message>
        <source>“%1” is part of this event already.</source>
        <translation>«&#xa0;%1&#xa0;» fait déjà partie de ce tournoi.</translation>
    </message>
    <message>
        <source>A practice event and a real one cannot be joined.</source>
        <translation>Un tournoi d’essai et un vrai tournoi ne peuvent pas être réunis.</translation>
    </message>
    <message>
        <source>Joining would change the finals, the teams or the prizes of %1. Give both events the same date, and those who are in both the same details.</source>
        <translation>La réunion changerait les finales, les équipes ou les prix de %1. Donnez la même date aux deux tournois, et les mêmes informations à ceux qui jouent dans les deux.</translation>
    </message>
    <message>
        <source>A Swiss for those who are out can be made once, when the groups are over and at least two are out.</source>
        <translation>Le suisse des éliminés se crée une seule fois, les poules finies, s’il y a au moins deux éliminés.</translation>
    </message>
    <message>
        <source>That player is no longer in the event.</source>
        <translation>Ce joueur n’est plus dans le tournoi.</translation>
    </message>
    <message>
        <source>No player has the id %1.</source>
        <translation>Aucun joueur n’a l’identifiant %1.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Un nom compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Number %1 already belongs to %2.</source>
        <translation>Le numéro %1 appartient déjà à %2.</translation>
    </message>
    <message>
        <source>Number %1 already belongs to %2 in %3.</source>
        <translation>Le numéro %1 appartient déjà à %2, dans %3.</translation>
    </message>
    <message>
        <source>An event holds at most %1 players.</source>
        <translation>Un tournoi compte au plus %1 joueurs.</translation>
    </message>
    <message>
        <source>The field of a round robin is fixed once round 1 is published.</source>
        <translation>Les joueurs d’un toutes-rondes sont fixés dès que la ronde 1 est publiée.</translation>
    </message>
    <message>
        <source>%1 has been paired and cannot be removed. Withdraw them instead.</source>
        <translation>%1 figure déjà dans un appariement&#xa0;: impossible de supprimer ce joueur. Retirez-le plutôt.</translation>
    </message>
    <message>
        <source>%1 has been paired. Let them skip a round, or withdraw them.</source>
        <translation>%1 figure déjà dans un appariement. Faites-lui sauter une ronde, ou retirez ce joueur.</translation>
    </message>
    <message>
        <source>%1 has already withdrawn.</source>
        <translation>%1 a déjà quitté le tournoi.</translation>
    </message>
    <message>
        <source>The last round is paired, so %1 has no round to withdraw from.</source>
        <translation>La dernière ronde est appariée&#xa0;: %1 n’a plus de ronde dont se retirer.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Choisissez deux joueurs différents.</translation>
    </message>
    <message>
        <source>Type one tag.</source>
        <translation>Saisissez un seul tag.</translation>
    </message>
    <message>
        <source>There is nothing to pay.</source>
        <translation>Il n’y a rien à payer.</translation>
    </message>
    <message>
        <source>%1 has paid %2. Give it back and mark them as not paid first, or leave them on the list.</source>
        <translation>%1 a payé %2. Remboursez et décochez d’abord le paiement, ou laissez ce joueur sur la liste.</translation>
    </message>
    <message>
        <source>The teams go by country. Reopen the event to change one.</source>
        <translation>Les équipes sont formées par pays. Rouvrez le tournoi pour en changer un.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Nobody was imported.</source>
        <translation>%1, ligne %2&#xa0;: %3 Personne n’a été importé.</translation>
    </message>
    <message>
        <source>The row names no division. Give one with --division: %1.</source>
        <translation>La ligne n’indique pas de division. Donnez-en une avec --division&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Round %1 is already paired.</source>
        <translation>La ronde %1 est déjà appariée.</translation>
    </message>
    <message>
        <source>Round %1 is already published.</source>
        <translation>La ronde %1 est déjà publiée.</translation>
    </message>
    <message>
        <source>Round %1 is not published.</source>
        <translation>La ronde %1 n’est pas publiée.</translation>
    </message>
    <message>
        <source>The event has no round %1.</source>
        <translation>Le tournoi n’a pas de ronde %1.</translation>
    </message>
    <message>
        <source>Cannot pair round %1. %2.</source>
        <translation>Impossible d’apparier la ronde %1. %2.</translation>
    </message>
    <message>
        <source>Round %1 has no draft to publish.</source>
        <translation>La ronde %1 n’a pas de brouillon à publier.</translation>
    </message>
    <message>
        <source>Round 1 fixes the field of a round robin, so %1 cannot skip it. Pair them and record a no-show.</source>
        <translation>La ronde 1 fixe les joueurs d’un toutes-rondes&#xa0;: %1 ne peut pas la sauter. Appariez ce joueur et notez un forfait.</translation>
    </message>
    <message>
        <source>Only the latest round can be taken back.</source>
        <translation>Seule la dernière ronde peut être annulée.</translation>
    </message>
    <message>
        <source>The finals have begun, so no round of the main stage can be taken back.</source>
        <translation>La phase finale a commencé&#xa0;: aucune ronde de la phase principale ne peut être annulée.</translation>
    </message>
    <message>
        <source>Those two are no longer both free in this round.</source>
        <translation>Ces deux joueurs ne sont plus tous deux libres à cette ronde.</translation>
    </message>
    <message>
        <source>Only a draft can be changed. Take the round back first.</source>
        <translation>Seul un brouillon peut être modifié. Annulez d’abord la ronde.</translation>
    </message>
    <message>
        <source>Choose two different players of this round.</source>
        <translation>Choisissez deux joueurs différents de cette ronde.</translation>
    </message>
    <message>
        <source>The line-ups say who meets. Change those instead.</source>
        <translation>Ce sont les compositions qui fixent les parties. Modifiez-les.</translation>
    </message>
    <message>
        <source>The groups say who meets. Swap two players’ places to change them.</source>
        <translation>Ce sont les poules qui fixent les parties. Échangez deux joueurs pour les modifier.</translation>
    </message>
    <message>
        <source>A round robin’s schedule says who meets. Only the colours can be changed.</source>
        <translation>Dans un toutes-rondes, le calendrier fixe les rencontres. Seules les couleurs peuvent changer.</translation>
    </message>
    <message>
        <source>These two meet already, and choose their colours at the table.</source>
        <translation>Ces deux joueurs se rencontrent déjà et choisissent leurs couleurs à la table.</translation>
    </message>
    <message>
        <source>The field is even, so there is no bye.</source>
        <translation>Le nombre de joueurs est pair&#xa0;: il n’y a pas d’exempt.</translation>
    </message>
    <message>
        <source>That game is not in a published round: its pairing may have been taken back.</source>
        <translation>Cette partie n’est dans aucune ronde publiée&#xa0;: son appariement a peut-être été annulé.</translation>
    </message>
    <message>
        <source>Round %1 has no table %2.</source>
        <translation>La ronde %1 n’a pas de table %2.</translation>
    </message>
    <message>
        <source>%1: the result is already %2. Replacing it needs a reason (--reason).</source>
        <translation>%1&#xa0;: le résultat est déjà %2. Il faut un motif pour le remplacer (--reason).</translation>
    </message>
    <message>
        <source>Only a practice event can be given random results.</source>
        <translation>Seul un tournoi d’essai peut recevoir des résultats aléatoires.</translation>
    </message>
    <message>
        <source>That result no longer waits.</source>
        <translation>Ce résultat n’est plus en attente.</translation>
    </message>
    <message>
        <source>%1. Choose the right result first.</source>
        <translation>%1. Choisissez d’abord le bon résultat.</translation>
    </message>
    <message>
        <source>That round has begun, so the length of its matches cannot change. Take back its games first, such as: %1.</source>
        <translation>Ce tour a commencé&#xa0;: la longueur de ses matchs ne peut plus changer. Annulez d’abord ses parties, par exemple&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no game to set up now.</source>
        <translation>%1&#xa0;: aucune partie à préparer pour l’instant.</translation>
    </message>
    <message>
        <source>That player is not in this match: %1.</source>
        <translation>Ce joueur ne dispute pas ce match&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In a match of several games, nobody holds the win on a draw.</source>
        <translation>Dans un match en plusieurs parties, personne ne gagne en cas de nulle.</translation>
    </message>
    <message>
        <source>A single game needs a player who wins on a draw.</source>
        <translation>Sur une seule partie, il faut désigner qui gagne en cas de nulle.</translation>
    </message>
    <message>
        <source>No match is waiting for a game.</source>
        <translation>Aucun match n’attend de partie.</translation>
    </message>
    <message>
        <source>That would change the seeding, which froze when the finals began. Take the finals back first.</source>
        <translation>Cela changerait les têtes de série, figées au début de la phase finale. Annulez d’abord la phase finale.</translation>
    </message>
    <message>
        <source>That would undo a game that has been played: %1. Take it back first.</source>
        <translation>Cela effacerait une partie déjà jouée&#xa0;: %1. Annulez-la d’abord.</translation>
    </message>
    <message>
        <source>Choose two players of one team.</source>
        <translation>Choisissez deux joueurs d’une même équipe.</translation>
    </message>
    <message>
        <source>Once all against all has begun, a player can change places only with a reserve.</source>
        <translation>Une fois cette formule commencée, un joueur ne peut échanger sa place qu’avec un remplaçant.</translation>
    </message>
    <message>
        <source>A team needs a name, and a country cannot be renamed.</source>
        <translation>Une équipe doit avoir un nom, et un pays ne peut pas être renommé.</translation>
    </message>
    <message>
        <source>The schedule has no team “%1”. Check the spelling.</source>
        <translation>Le calendrier n’a pas d’équipe «&#xa0;%1&#xa0;». Vérifiez l’orthographe.</translation>
    </message>
    <message>
        <source>Whoever has played for a team stays in it. To rename a team, open Line-ups on the Rounds page.</source>
        <translation>Qui a joué pour une équipe y reste. Pour renommer une équipe, ouvrez Compositions dans Rondes.</translation>
    </message>
    <message>
        <source>An event needs a name.</source>
        <translation>Un tournoi doit avoir un nom.</translation>
    </message>
    <message>
        <source>An event has 1 to %1 rounds, not %2.</source>
        <translation>Un tournoi compte de 1 à %1 rondes, pas %2.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write year-month-day, such as 2027-03-14.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez année-mois-jour, comme 2027-03-14.</translation>
    </message>
    <message>
        <source>The lowest grade is above the highest, so nobody could enter.</source>
        <translation>Le grade minimal dépasse le grade maximal&#xa0;: personne ne pourrait s’inscrire.</translation>
    </message>
    <message>
        <source>A category needs a name.</source>
        <translation>Une catégorie doit avoir un nom.</translation>
    </message>
    <message>
        <source>Groups play round robins. Choose that system, or set the groups to 0.</source>
        <translation>Les poules se jouent en toutes-rondes. Choisissez ce système, ou mettez les poules à 0.</translation>
    </message>
    <message>
        <source>A knockout takes 2 to %1 players, and these groups would send it %2. Change the groups, or how many go on from each.</source>
        <translation>Un tableau prend de 2 à %1 joueurs, et ces poules lui en enverraient %2. Modifiez les poules ou les qualifiés par poule.</translation>
    </message>
    <message>
        <source>The groups send %1 players to the knockout, not %2. Change the groups, or how many go on from each.</source>
        <translation>Les poules envoient %1 joueurs dans le tableau, et non %2. Modifiez les poules ou les qualifiés par poule.</translation>
    </message>
    <message>
        <source>The finals are for 2 to %1 players, or 0 for none.</source>
        <translation>La phase finale compte de 2 à %1 joueurs, ou 0 s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>The main stage has begun.</source>
        <translation>La phase principale a commencé.</translation>
    </message>
    <message>
        <source>Round 1 is published, so how teams play cannot change. Take it back first.</source>
        <translation>La ronde 1 est publiée&#xa0;: la formule par équipes ne peut plus changer. Annulez-la d’abord.</translation>
    </message>
    <message>
        <source>A Swiss cannot become a round robin once round 1 is published.</source>
        <translation>Un système suisse ne peut plus devenir un toutes-rondes une fois la ronde 1 publiée.</translation>
    </message>
    <message>
        <source>Round 1 has fixed the groups. Take it back first.</source>
        <translation>La ronde 1 a fixé les poules. Annulez-la d’abord.</translation>
    </message>
    <message>
        <source>The smallest group has only %1 players, so no more can go on from each.</source>
        <translation>La plus petite poule n’a que %1 joueurs&#xa0;: il ne peut pas y avoir plus de qualifiés.</translation>
    </message>
    <message>
        <source>Round 1 has fixed the number of boards. Take it back first.</source>
        <translation>La ronde 1 a fixé le nombre de plateaux. Annulez-la d’abord.</translation>
    </message>
    <message>
        <source>The second cycle has begun. Take its rounds back first.</source>
        <translation>Le second tour a commencé. Annulez d’abord ses rondes.</translation>
    </message>
    <message>
        <source>The schedule has only %1 rounds.</source>
        <translation>Le calendrier n’a que %1 rondes.</translation>
    </message>
    <message>
        <source>This round robin takes %1 rounds. To play another number, change the system to Swiss first.</source>
        <translation>Ce toutes-rondes demande %1 rondes. Pour en jouer un autre nombre, passez d’abord au système suisse.</translation>
    </message>
    <message>
        <source>Round %1 is published, so the event has at least that many.</source>
        <translation>La ronde %1 est publiée&#xa0;: le tournoi ne peut pas en compter moins.</translation>
    </message>
    <message>
        <source>The finals have been played, so the main stage cannot go on.</source>
        <translation>La phase finale a été jouée&#xa0;: la phase principale ne peut pas continuer.</translation>
    </message>
    <message>
        <source>The event still has games to play.</source>
        <translation>Il reste des parties à jouer dans ce tournoi.</translation>
    </message>
    <message>
        <source>Give the reason for reopening the event.</source>
        <translation>Donnez le motif de la réouverture du tournoi.</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Non enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not saved: another program has just changed this event. Look again, then repeat the step.</source>
        <translation>Non enregistré&#xa0;: un autre programme vient de modifier ce tournoi. Vérifiez, puis recommencez.</translation>
    </message>
    <message>
        <source>The event has changed meanwhile. Look again, then repeat the step.</source>
        <translation>Le tournoi a changé entre-temps. Vérifiez, puis recommencez.</translation>
    </message>
    <message>
        <source>There is no step to go to.</source>
        <translation>Il n’y a rien à annuler ou à rétablir.</translation>
    </message>
    <message>
        <source>That would lose a result that has come from a table since: %1</source>
        <translation>Cela ferait perdre un résultat reçu depuis d’une table&#xa0;: %1</translation>
    </message>
    <message>
        <source>The desk knows no device %1.</source>
        <translation>Le bureau ne connaît pas d’appareil %1.</translation>
    </message>
    <message>
        <source>That result is not from a linked device, so there is nothing to learn from it.</source>
        <translation>Ce résultat ne vient pas d’un appareil relié&#xa0;: il n’y a rien à retenir.</translation>
    </message>
    <message>
        <source>Player %1 does not play in that game.</source>
        <translation>Le joueur %1 ne joue pas cette partie.</translation>
    </message>
    <message>
        <source>No result waits at table %1.</source>
        <translation>Aucun résultat n’attend à la table %1.</translation>
    </message>
    <message>
        <source>An assistant needs a name of at most %1 characters.</source>
        <translation>Un assistant doit avoir un nom, de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>There is an assistant “%1” already.</source>
        <translation>Il y a déjà un assistant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An event has at most %1 assistants.</source>
        <translation>Un tournoi a au plus %1 assistants.</translation>
    </message>
    <message>
        <source>There is no assistant “%1”.</source>
        <translation>Il n’y a pas d’assistant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The desk does not know this link; it may have been revoked. Ask the director.</source>
        <translation>Le bureau ne connaît pas ce lien&#xa0;; il a peut-être été révoqué. Voyez le directeur.</translation>
    </message>
    <message>
        <source>At this event, check in and report your scores at the desk.</source>
        <translation>Dans ce tournoi, le pointage et les scores se font au bureau.</translation>
    </message>
    <message>
        <source>The desk knows this device as %1. Only the director can change that.</source>
        <translation>Pour le bureau, cet appareil est %1. Seul le directeur peut changer cela.</translation>
    </message>
    <message>
        <source>Another phone has taken this name. If it is your name, tell the director now.</source>
        <translation>Un autre téléphone a pris ce nom. Si c’est le vôtre, prévenez tout de suite le directeur.</translation>
    </message>
    <message>
        <source>Choose your name first.</source>
        <translation>Choisissez d’abord votre nom.</translation>
    </message>
    <message>
        <source>This check-in cannot be done from a phone. Go to the desk.</source>
        <translation>Ce pointage ne peut pas se faire par téléphone. Allez au bureau.</translation>
    </message>
    <message>
        <source>You can only check yourself in.</source>
        <translation>Vous ne pouvez pointer que vous-même.</translation>
    </message>
    <message>
        <source>That is not your game.</source>
        <translation>Ce n’est pas votre partie.</translation>
    </message>
    <message>
        <source>This game has a result, or your report, already. If it is wrong, tell the director.</source>
        <translation>Cette partie a déjà un résultat, ou votre déclaration. En cas d’erreur, prévenez le directeur.</translation>
    </message>
    <message>
        <source>This game has other moves already. Only the director can replace them.</source>
        <translation>Cette partie a déjà d’autres coups. Seul le directeur peut les remplacer.</translation>
    </message>
    <message>
        <source>That would lose a check-in or moves that have come from a phone since: %1</source>
        <translation>Cela ferait perdre un pointage ou des coups reçus depuis d’un téléphone&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ReopenSheet</name>
    <message>
        <source>Reopen the event</source>
        <translation>Rouvrir le tournoi</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>Motif, pour le journal</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>Rouvrir %1</translation>
    </message>
</context>
<context>
    <name>ReplayView</name>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Times and rulings</source>
        <translation>Temps et décisions</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Replace the moves from here</source>
        <translation>Remplacer les coups d’ici</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The command was carried out, but its output could not be written. Is the disk full?</source>
        <translation>La commande a été exécutée, mais sa sortie n’a pas pu être écrite. Le disque est-il plein ?</translation>
    </message>
    <message>
        <source>%1 Record it with --reason.</source>
        <translation>%1 Enregistrez-le avec --reason.</translation>
    </message>
</context>
<context>
    <name>ResultCommands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (was: %2)</source>
        <translation>%1 (avant&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Round %1, table %2</source>
        <translation>Ronde %1, table %2</translation>
    </message>
    <message>
        <source>colours reversed, %1</source>
        <translation>couleurs inversées, %1</translation>
    </message>
    <message>
        <source>From the table’s clock</source>
        <translation>Reçu de la pendule</translation>
    </message>
    <message>
        <source>saved the transcript</source>
        <translation>transcription enregistrée</translation>
    </message>
    <message>
        <source>Random results given: %1</source>
        <translation>Résultats aléatoires attribués&#xa0;: %1</translation>
    </message>
    <message>
        <source>This game has no draw. Give =b if %1 wins at 32-32, or =w if %2 does.</source>
        <translation>Cette partie n’admet pas de nulle. Tapez =b si %1 gagne à 32-32, ou =w si c’est %2.</translation>
    </message>
    <message>
        <source>“%1” is not a score. Give it from the side of %2: 40, 40-24, +16 or =.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score. Commencez par %2&#xa0;: 40, 40-24, +16 ou =.</translation>
    </message>
    <message>
        <source>From the phone of %1</source>
        <translation>Reçu du téléphone de %1</translation>
    </message>
    <message>
        <source>From device %1</source>
        <translation>Reçu de l’appareil %1</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ResultsText</name>
    <message>
        <source>There are no results yet, since no round is published.</source>
        <translation>Il n’y a pas encore de résultats, car aucune ronde n’est publiée.</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>Level</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>About level</source>
        <translation>À peu près égal</translation>
    </message>
    <message>
        <source>%1 with perfect play. Best next move: %2</source>
        <translation>%1 en jeu parfait. Meilleur coup&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, an estimate. Best next move: %2</source>
        <translation>%1, une estimation. Meilleur coup&#xa0;: %2</translation>
    </message>
    <message>
        <source>Move %1, %2 %3</source>
        <translation>Coup %1, %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: perfect</source>
        <translation>%1&#xa0;: parfait</translation>
    </message>
    <message>
        <source>%1: no loss found</source>
        <translation>%1&#xa0;: aucune perte trouvée</translation>
    </message>
    <message>
        <source>%1: %2. Better was %3</source>
        <translation>%1&#xa0;: %2. Mieux valait %3</translation>
    </message>
    <message>
        <source>≈ marks an estimate. The other figures are exact.</source>
        <translation>≈ marque une estimation. Les autres chiffres sont exacts.</translation>
    </message>
    <message>
        <source>Where the moves stop, %1 has been behind since move %2 (%3).</source>
        <translation>Là où les coups s’arrêtent, %1 est mené depuis le coup %2 (%3).</translation>
    </message>
    <message>
        <source>On the board, %1 lost the game at move %2 (%3).</source>
        <translation>Sur l’othellier, %1 perd la partie au coup %2 (%3).</translation>
    </message>
    <message>
        <source>By the estimate, %1 fell behind on the board at move %2 (%3).</source>
        <translation>Selon l’estimation, %1 est distancé sur l’othellier au coup %2 (%3).</translation>
    </message>
    <message>
        <source>The last position: %1</source>
        <translation>Dernière position&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Mark the stable discs</source>
        <translation>Marquer les pions définitifs</translation>
    </message>
    <message>
        <source>On the projector</source>
        <translation>Au projecteur</translation>
    </message>
    <message>
        <source>No game to review yet</source>
        <translation>Pas encore de partie à analyser</translation>
    </message>
    <message>
        <source>A game comes here once it has its result and its moves. A clock that shows the board records them. For a paper transcript, choose Add moves on the Rounds page.</source>
        <translation>Une partie apparaît ici dès qu’elle a son résultat et ses coups. Une pendule qui montre l’othellier les enregistre. Pour une feuille de papier, choisissez Saisir coups à la page Rondes.</translation>
    </message>
    <message>
        <source>Review every finished game</source>
        <translation>Analyser chaque partie terminée</translation>
    </message>
    <message>
        <source>Players’ reports…</source>
        <translation>Bilans des joueurs…</translation>
    </message>
</context>
<context>
    <name>RosterSheet</name>
    <message>
        <source>Tick who is here</source>
        <translation>Cochez les présents</translation>
    </message>
    <message>
        <source>The roster is empty</source>
        <translation>Le répertoire est vide</translation>
    </message>
    <message>
        <source>Everyone who plays a round on this computer is kept here for the next event.</source>
        <translation>Quiconque joue une ronde sur cet ordinateur est gardé ici pour le prochain tournoi.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
</context>
<context>
    <name>RoundCommands</name>
    <message>
        <source>The event has no main stage</source>
        <translation>Le tournoi n’a pas de phase principale</translation>
    </message>
    <message>
        <source>Round %1 was the last round</source>
        <translation>La ronde %1 était la dernière</translation>
    </message>
    <message>
        <source>The finals need at least two players checked in</source>
        <translation>Il faut au moins deux joueurs pointés pour les finales</translation>
    </message>
    <message>
        <source>Round %1 needs at least two players checked in</source>
        <translation>Il faut au moins deux joueurs pointés pour la ronde %1</translation>
    </message>
    <message>
        <source>Table %1 has no result</source>
        <translation>Table %1 sans résultat</translation>
    </message>
    <message>
        <source>Tables %1 have no result</source>
        <translation>Tables %1 sans résultat</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1 à la ronde %2</translation>
    </message>
    <message>
        <source>Paired round %1 as a draft</source>
        <translation>Ronde %1 appariée en brouillon</translation>
    </message>
    <message>
        <source>Published round %1</source>
        <translation>Ronde %1 publiée</translation>
    </message>
    <message>
        <source>Discarded the draft of round %1</source>
        <translation>Brouillon de la ronde %1 jeté</translation>
    </message>
    <message>
        <source>Took back round %1</source>
        <translation>Ronde %1 annulée</translation>
    </message>
    <message>
        <source>Took back round %1 and its results</source>
        <translation>Ronde %1 annulée, avec ses résultats</translation>
    </message>
    <message>
        <source>%1 plays %2 at table %3</source>
        <translation>%1 joue contre %2 à la table %3</translation>
    </message>
    <message>
        <source>%1. The draft of round %2 was discarded</source>
        <translation>%1. Le brouillon de la ronde %2 a été jeté</translation>
    </message>
    <message>
        <source>%1. The draft of round %2 was paired again</source>
        <translation>%1. Le brouillon de la ronde %2 a été refait</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
</context>
<context>
    <name>RoundPicker</name>
    <message>
        <source>Previous round</source>
        <translation>Ronde précédente</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronde suivante</translation>
    </message>
</context>
<context>
    <name>RoundsView</name>
    <message>
        <source>No round is paired yet</source>
        <translation>Aucune ronde n’est appariée</translation>
    </message>
    <message>
        <source>Check in the players, then press “Pair round 1” at the top right. You get a draft to look at before you publish it.</source>
        <translation>Pointez les joueurs, puis appuyez sur «&#xa0;Apparier ronde 1&#xa0;» en haut à droite. Vous obtenez un brouillon à vérifier avant de le publier.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>By table</source>
        <translation>Par table</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Jeter brouillon</translation>
    </message>
    <message>
        <source>Take round back</source>
        <translation>Annuler la ronde</translation>
    </message>
    <message>
        <source>Type Black’s discs and press Enter: 40, 40-24, +16, or = for a draw. bf or wf: Black or White did not appear. M: more. To correct a result, type over it.</source>
        <translation>Tapez les pions de Noir puis Entrée&#xa0;: 40, 40-24, +16, ou = pour une nulle. bf ou wf&#xa0;: forfait de Noir ou de Blanc. M&#xa0;: menu. Pour corriger un résultat, retapez-le.</translation>
    </message>
    <message>
        <source>This is an earlier round.</source>
        <translation>Ceci est une ronde passée.</translation>
    </message>
    <message>
        <source>Back to round %1</source>
        <translation>Revenir à la ronde %1</translation>
    </message>
    <message>
        <source>Line-ups…</source>
        <translation>Compositions…</translation>
    </message>
    <message>
        <source>Type the margin and press Enter: +24 if the player on the left won, -8 if they lost. Or click the winner first. M: no-shows and more. To correct a result, type over it.</source>
        <translation>Tapez l’écart puis Entrée&#xa0;: +24 si le joueur de gauche a gagné, -8 s’il a perdu. Ou cliquez d’abord sur le vainqueur. M&#xa0;: forfaits, etc. Pour corriger, tapez par-dessus.</translation>
    </message>
</context>
<context>
    <name>RowsPanel</name>
    <message>
        <source>Sort by %1</source>
        <translation>Trier par %1</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Rule set</source>
        <translation>Règlement</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>When a flag falls</source>
        <translation>Chute du drapeau</translation>
    </message>
    <message>
        <source>Extra time to play on</source>
        <translation>Temps ajouté pour finir</translation>
    </message>
    <message>
        <source>Winner’s discs</source>
        <translation>Pions du gagnant</translation>
    </message>
    <message>
        <source>after a flag, a resignation or a losing foul</source>
        <translation>après perte au temps, abandon ou faute perdante</translation>
    </message>
    <message>
        <source>Discs for a no-show</source>
        <translation>Pions sur forfait</translation>
    </message>
    <message>
        <source>for the player who came; the other gets 0</source>
        <translation>pour le joueur présent&#xa0;; l’autre a 0</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>Pénalité de temps</translation>
    </message>
    <message>
        <source>what the arbiter is offered for a foul</source>
        <translation>proposée à l’arbitre en cas de faute</translation>
    </message>
    <message>
        <source>After such a win, the winner may play the game out for discs</source>
        <translation>Le vainqueur peut alors jouer la partie au bout, pour les pions</translation>
    </message>
    <message>
        <source>An illegal move on the screen loses at once</source>
        <translation>Un coup illégal à l’écran fait perdre aussitôt</translation>
    </message>
    <message>
        <source>No draws: one player holds the right to win 32–32</source>
        <translation>Pas de nulle&#xa0;: un joueur désigné gagne à 32–32</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>Other list…</source>
        <translation>Autre liste…</translation>
    </message>
    <message>
        <source>Load a list…</source>
        <translation>Charger liste…</translation>
    </message>
    <message>
        <source>Load a list of openings, one a line</source>
        <translation>Charger une liste d’ouvertures, une par ligne</translation>
    </message>
    <message>
        <source>No list of openings is loaded on this computer yet.</source>
        <translation>Aucune liste d’ouvertures n’est encore chargée sur cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>RulingFooter</name>
    <message>
        <source>Record this</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation>Enregistrer quand même</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>On the board</source>
        <translation>Sur l’othellier</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>Cases vides</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>%1 confirms</source>
        <translation>%1 confirme</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>Le résultat est transmis au tournoi.</translation>
    </message>
    <message>
        <source>The result goes to the event once it is confirmed.</source>
        <translation>Le résultat est transmis au tournoi une fois confirmé.</translation>
    </message>
    <message>
        <source>Played out…</source>
        <translation>Jouée au bout…</translation>
    </message>
    <message>
        <source>Arbiter…</source>
        <translation>Arbitre…</translation>
    </message>
    <message>
        <source>Games…</source>
        <translation>Parties…</translation>
    </message>
    <message>
        <source>Close the clock</source>
        <translation>Fermer la pendule</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>Correct the count…</source>
        <translation>Corriger le décompte…</translation>
    </message>
</context>
<context>
    <name>SeasonSheet</name>
    <message>
        <source>The season</source>
        <translation>La saison</translation>
    </message>
    <message>
        <source>Events that count</source>
        <translation>Tournois retenus</translation>
    </message>
    <message>
        <source>Each event that is played on this computer is listed here.</source>
        <translation>Chaque tournoi joué sur cet ordinateur figure ici.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Add an event’s file…</source>
        <translation>Ajouter un tournoi…</translation>
    </message>
    <message>
        <source>Look a player up</source>
        <translation>Chercher un joueur</translation>
    </message>
    <message>
        <source>Add an event to the season</source>
        <translation>Ajouter un tournoi à la saison</translation>
    </message>
    <message>
        <source>Events (*.outflank)</source>
        <translation>Tournois (*.outflank)</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>%1 selected</source>
        <translation>Sélection&#xa0;: %1</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Dépointer</translation>
    </message>
    <message>
        <source>Skip the next round</source>
        <translation>Sauter la ronde suivante</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Passer dans</translation>
    </message>
    <message>
        <source>Also enter in</source>
        <translation>Inscrire aussi dans</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>Un tag</translation>
    </message>
    <message>
        <source>Give the tag</source>
        <translation>Ajouter le tag</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>L’enlever</translation>
    </message>
    <message>
        <source>Withdraw or remove</source>
        <translation>Retirer ou supprimer</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>Mark as paid</source>
        <translation>Payé</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Players checked in: %1</source>
        <translation>Joueurs pointés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players no longer checked in: %1</source>
        <translation>Joueurs dépointés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players who skip the next round: %1</source>
        <translation>Joueurs qui sautent la ronde suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players withdrawn or removed: %1</source>
        <translation>Joueurs retirés ou supprimés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players given the tag “%1”: %2</source>
        <translation>Joueurs qui ont reçu le tag «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Players who lost the tag “%1”: %2</source>
        <translation>Joueurs qui ont perdu le tag «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>%1, also in %2</source>
        <translation>%1, aussi dans %2</translation>
    </message>
</context>
<context>
    <name>SettingFields</name>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une des valeurs %2.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni yes ni no.</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Départages</translation>
    </message>
    <message>
        <source>How many numbers it takes: %1, with no separator inside a number.</source>
        <translation>Nombres attendus&#xa0;: %1, sans séparateur à l’intérieur d’un nombre.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Held in (country)</source>
        <translation>Pays du tournoi</translation>
    </message>
    <message>
        <source>Sent by</source>
        <translation>Envoyé par</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Keep players of one club apart</source>
        <translation>Séparer les joueurs d’un même club</translation>
    </message>
    <message>
        <source>Brightwell’s C</source>
        <translation>C de Brightwell</translation>
    </message>
    <message>
        <source>Discs for a bye</source>
        <translation>Pions de l’exempt</translation>
    </message>
    <message>
        <source>Players in the finals</source>
        <translation>Joueurs en phase finale</translation>
    </message>
    <message>
        <source>Play-offs where the last places are level on points</source>
        <translation>Barrages si égalité de points aux dernières places</translation>
    </message>
    <message>
        <source>Matches are best of three</source>
        <translation>Matchs au meilleur des trois</translation>
    </message>
    <message>
        <source>A game for third place</source>
        <translation>Partie pour la 3e place</translation>
    </message>
    <message>
        <source>Women’s title</source>
        <translation>Titre féminin</translation>
    </message>
    <message>
        <source>Youth title</source>
        <translation>Titre jeunes</translation>
    </message>
    <message>
        <source>Youth up to age</source>
        <translation>Âge max. jeunes</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Players who count</source>
        <translation>Joueurs retenus</translation>
    </message>
    <message>
        <source>One prize each: the category listed first pays</source>
        <translation>Un prix par joueur&#xa0;: la première catégorie prime</translation>
    </message>
    <message>
        <source>Results from the hall wait for my tick</source>
        <translation>Les résultats de la salle attendent mon accord</translation>
    </message>
    <message>
        <source>Delay of live boards, in seconds</source>
        <translation>Différé du direct, en secondes</translation>
    </message>
    <message>
        <source>Colours 0 to 5 out of balance</source>
        <translation>Écart de couleurs de 0 à 5</translation>
    </message>
    <message>
        <source>Same colour again</source>
        <translation>Couleur répétée</translation>
    </message>
    <message>
        <source>Gap of 0 to 24 half-points</source>
        <translation>Écart de 0 à 24 demi-points</translation>
    </message>
    <message>
        <source>Same float again</source>
        <translation>Flottement répété</translation>
    </message>
    <message>
        <source>Credit for a float back</source>
        <translation>Bonus de flottement inverse</translation>
    </message>
    <message>
        <source>Elitism from round 1, 4, 6, 10</source>
        <translation>Élitisme dès la ronde 1, 4, 6, 10</translation>
    </message>
    <message>
        <source>Rematch, same colours</source>
        <translation>Revanche, mêmes couleurs</translation>
    </message>
    <message>
        <source>Rematch, colours reversed</source>
        <translation>Revanche, couleurs inversées</translation>
    </message>
    <message>
        <source>Rematch where two may meet twice</source>
        <translation>Revanche si deux rencontres permises</translation>
    </message>
    <message>
        <source>Second bye</source>
        <translation>Deux fois exempt</translation>
    </message>
    <message>
        <source>Same country</source>
        <translation>Même pays</translation>
    </message>
    <message>
        <source>Same club, if kept apart</source>
        <translation>Même club, si séparés</translation>
    </message>
    <message>
        <source>Players kept apart</source>
        <translation>Joueurs séparés</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Points for a bye</source>
        <translation>Points de l’exempt</translation>
    </message>
    <message>
        <source>Name of the division</source>
        <translation>Nom de la division</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>Première table</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Organiser</source>
        <translation>Organisateur</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>Grade min.</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>Grade max.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Poules</translation>
    </message>
    <message>
        <source>Go on from each group</source>
        <translation>Qualifiés par poule</translation>
    </message>
    <message>
        <source>Keep clubs and regions apart in the groups</source>
        <translation>Séparer clubs et régions dans les poules</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>The players choose the colours at the table</source>
        <translation>Les joueurs choisissent les couleurs à table</translation>
    </message>
    <message>
        <source>Seed round 1</source>
        <translation>Ronde 1 selon les têtes de série</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Têtes de série</translation>
    </message>
    <message>
        <source>Margin for a bye in round 1</source>
        <translation>Écart de l’exempt, ronde 1</translation>
    </message>
    <message>
        <source>Margin for a later bye</source>
        <translation>Écart de l’exempt, ensuite</translation>
    </message>
    <message>
        <source>Games for places 5 to 8</source>
        <translation>Parties pour les places 5 à 8</translation>
    </message>
    <message>
        <source>This division counts for the season</source>
        <translation>Cette division compte pour la saison</translation>
    </message>
    <message>
        <source>%1, games in a match</source>
        <translation>%1, parties par match</translation>
    </message>
    <message>
        <source>%1, time</source>
        <translation>%1, temps</translation>
    </message>
    <message>
        <source>There are no groups. Give their number too.</source>
        <translation>Il n’y a pas de poules. Donnez aussi leur nombre.</translation>
    </message>
    <message>
        <source>Event’s name in Latin letters</source>
        <translation>Nom du tournoi en lettres latines</translation>
    </message>
    <message>
        <source>No finals</source>
        <translation>Sans finales</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>The top %1</source>
        <translation>Les %1 premiers</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sans équipes</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>Par pays</translation>
    </message>
    <message>
        <source>By club</source>
        <translation>Par club</translation>
    </message>
    <message>
        <source>By team name</source>
        <translation>Par nom d’équipe</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Show all its players by initials on the internet</source>
        <translation>Afficher tous ses joueurs par leurs initiales sur Internet</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>category %1: %2, prizes %3, %4</source>
        <translation>catégorie %1&#xa0;: %2, %3 prix, %4</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>time</source>
        <translation>cadence</translation>
    </message>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>rule set</source>
        <translation>règlement</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>time to play on</source>
        <translation>temps pour finir</translation>
    </message>
    <message>
        <source>discs for a forfeit</source>
        <translation>pions du gagnant sur tapis vert</translation>
    </message>
    <message>
        <source>discs for a no-show</source>
        <translation>pions sur forfait</translation>
    </message>
    <message>
        <source>time penalty</source>
        <translation>pénalité de temps</translation>
    </message>
    <message>
        <source>play-out</source>
        <translation>jeu jusqu’au bout</translation>
    </message>
    <message>
        <source>an illegal move loses</source>
        <translation>un coup illégal fait perdre</translation>
    </message>
    <message>
        <source>right to win a draw</source>
        <translation>gain en cas de nulle</translation>
    </message>
    <message>
        <source>“%1” is not a Brightwell coefficient. Give a number from 0 to 1000, or 64/rounds.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coefficient de Brightwell. Donnez un nombre de 0 à 1000, ou 64/rounds.</translation>
    </message>
    <message>
        <source>The event is finished and locked</source>
        <translation>Le tournoi est terminé et verrouillé</translation>
    </message>
    <message>
        <source>Reopened the event</source>
        <translation>Tournoi rouvert</translation>
    </message>
    <message>
        <source>Changed the settings</source>
        <translation>Réglages modifiés</translation>
    </message>
    <message>
        <source>Changed a setting. %1</source>
        <translation>Réglage modifié. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Finished and locked</source>
        <translation>Terminé et verrouillé</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>Division rouverte</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Event and rules</source>
        <translation>Tournoi et règles</translation>
    </message>
    <message>
        <source>Ranking and finals</source>
        <translation>Classement et finales</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Appariement</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>suggested for this field: %1</source>
        <translation>conseillé pour cet effectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>Time and rules, for clocks not yet opened</source>
        <translation>Cadence et règles des pendules pas encore ouvertes</translation>
    </message>
    <message>
        <source>Whole event</source>
        <translation>Tout le tournoi</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>Phase princ.</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Demi-finales</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>a number, or 64/rounds</source>
        <translation>un nombre, ou 64/rounds</translation>
    </message>
    <message>
        <source>the best of each team</source>
        <translation>les meilleurs de chaque équipe</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Phase finale</translation>
    </message>
    <message>
        <source>Back to the usual weights</source>
        <translation>Revenir aux poids habituels</translation>
    </message>
    <message>
        <source>Penalty weights</source>
        <translation>Poids des pénalités</translation>
    </message>
    <message>
        <source>This division</source>
        <translation>Cette division</translation>
    </message>
    <message>
        <source>Whole division</source>
        <translation>Toute la division</translation>
    </message>
    <message>
        <source>any</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>0 for one table of all</source>
        <translation>0 pour une seule poule</translation>
    </message>
    <message>
        <source>into a knockout of %1</source>
        <translation>vers un tableau de %1</translation>
    </message>
    <message>
        <source>any more players are reserves</source>
        <translation>les autres sont remplaçants</translation>
    </message>
    <message>
        <source>Also for the quarter-finals and the games for places 3 to 8.</source>
        <translation>Aussi pour les quarts de finale et les parties pour les places 3 à 8.</translation>
    </message>
    <message>
        <source>Also for play-offs, rounds before the quarter-finals, and the women’s and youth titles.</source>
        <translation>Aussi pour les barrages, les tours avant les quarts, et les titres féminin et jeunes.</translation>
    </message>
    <message>
        <source>To keep two players apart or give one a fixed table, edit them under Players.</source>
        <translation>Pour séparer deux joueurs ou fixer la table de l’un d’eux, modifiez-les dans Joueurs.</translation>
    </message>
    <message>
        <source>In the Japanese Swiss the colours are always chosen at the table, and clubs are kept apart only in round 1.</source>
        <translation>Dans le suisse japonais, les couleurs se choisissent toujours à table, et les clubs ne sont séparés qu’à la ronde 1.</translation>
    </message>
    <message>
        <source>Each round is the pairing with the least total penalty; the usual weights are PAPP’s.</source>
        <translation>Chaque ronde est l’appariement de moindre pénalité totale&#xa0;; les poids habituels sont ceux de PAPP.</translation>
    </message>
    <message>
        <source>Where it is held</source>
        <translation>Lieu du tournoi</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Set up the game</source>
        <translation>Régler la partie</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>%1’s name</source>
        <translation>Nom de %1</translation>
    </message>
    <message>
        <source>%1’s time</source>
        <translation>Temps de %1</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Identique</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>Appliquer</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>A list has at most %1 rows.</source>
        <translation>Une liste compte au plus %1 lignes.</translation>
    </message>
    <message>
        <source>A list has at most %1 cells.</source>
        <translation>Une liste compte au plus %1 cellules.</translation>
    </message>
    <message>
        <source>A workbook has at most %1 cells.</source>
        <translation>Un classeur compte au plus %1 cellules.</translation>
    </message>
</context>
<context>
    <name>SheetReading</name>
    <message>
        <source>Too many games could fit. Fill in more of the squares.</source>
        <translation>Trop de parties pourraient convenir. Remplissez davantage de cases.</translation>
    </message>
    <message>
        <source>One game fits once the sheet is corrected.</source>
        <translation>Une partie convient, une fois la feuille corrigée.</translation>
    </message>
    <message>
        <source>One game fits.</source>
        <translation>Une seule partie convient.</translation>
    </message>
    <message>
        <source>%1 games fit.</source>
        <translation>%1 parties conviennent.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 autres</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Stops after move %1</source>
        <translation>S’arrête après le coup %1</translation>
    </message>
    <message>
        <source>as written</source>
        <translation>comme écrit</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: no square has that number, and no open one fits.</source>
        <translation>Le coup %1 ne peut pas être juste&#xa0;: aucune case ne porte ce numéro, et aucune case laissée vide ne convient.</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: %2 is not a legal move there.</source>
        <translation>Le coup %1 ne peut pas être juste&#xa0;: %2 n’y est pas un coup légal.</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: the game is over, but %2 still has a number.</source>
        <translation>Le coup %1 ne peut pas être juste&#xa0;: la partie est finie, mais %2 porte encore un numéro.</translation>
    </message>
    <message>
        <source>The sheet stops before move %1, and the game is not over there.</source>
        <translation>La feuille s’arrête avant le coup %1, alors que la partie n’est pas finie.</translation>
    </message>
    <message>
        <source>No game was found that fits the sheet.</source>
        <translation>Aucune partie correspondant à la feuille n’a été trouvée.</translation>
    </message>
    <message>
        <source>Move %1 cannot be right: several squares have that number.</source>
        <translation>Le coup %1 ne peut pas être juste&#xa0;: plusieurs cases portent ce numéro.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>If the score is right, the sheet has a slip.</source>
        <translation>Si le score est juste, la feuille comporte une erreur.</translation>
    </message>
    <message>
        <source>the numbers of moves %1 to %2 are one too low</source>
        <translation>les numéros des coups %1 à %2 sont trop petits de un</translation>
    </message>
    <message>
        <source>the numbers of moves %1 to %2 are one too high</source>
        <translation>les numéros des coups %1 à %2 sont trop grands de un</translation>
    </message>
    <message>
        <source>%1 is move %2, not %3</source>
        <translation>%1 est le coup %2, non le %3</translation>
    </message>
    <message>
        <source>%1 is move %2</source>
        <translation>%1 est le coup %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>As written the moves are legal, but give %1. Check the score first.</source>
        <translation>Tels qu’ils sont écrits, les coups sont légaux, mais donnent %1. Vérifiez d’abord le score.</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>%1 has “%2”. A square has a move’s number, “.” for none, or “?” if it cannot be read.</source>
        <translation>%1 contient «&#xa0;%2&#xa0;». Une case porte le numéro d’un coup, «&#xa0;.&#xa0;» si elle est vide, ou «&#xa0;?&#xa0;» si elle est illisible.</translation>
    </message>
    <message>
        <source>A sheet has 8 rows of 8 squares, but this has %1 squares.</source>
        <translation>Une feuille a 8 lignes de 8 cases, mais celle-ci a %1 cases.</translation>
    </message>
    <message>
        <source>A row has 8 squares, but this has %1.</source>
        <translation>Une ligne a 8 cases, mais celle-ci en a %1.</translation>
    </message>
    <message>
        <source>A sheet has 8 rows, but this is a ninth.</source>
        <translation>Une feuille a 8 lignes, mais voici la neuvième.</translation>
    </message>
    <message>
        <source>Its encoding is unclear. Save it as UTF-8.</source>
        <translation>Son encodage est incertain. Enregistrez-le en UTF-8.</translation>
    </message>
</context>
<context>
    <name>SiteAddress</name>
    <message>
        <source>Say where the site is to go.</source>
        <translation>Indiquez où envoyer le site.</translation>
    </message>
    <message>
        <source>Take the password out of the address. It has a place of its own, where it is not shown.</source>
        <translation>Retirez le mot de passe de l’adresse. Il a sa propre place, où il n’est pas affiché.</translation>
    </message>
    <message>
        <source>That is not a server’s address. It begins with sftp://, ftps:// or, for WebDAV, https://, and ends with the folder, as in sftp://example.org/~/www/open.</source>
        <translation>Ce n’est pas l’adresse d’un serveur. Elle commence par sftp://, ftps:// ou, pour WebDAV, https://, et finit par le dossier, comme sftp://example.org/~/www/open.</translation>
    </message>
    <message>
        <source>With http:// anyone could read the password. Use https://.</source>
        <translation>Avec http://, n’importe qui pourrait lire le mot de passe. Utilisez https://.</translation>
    </message>
    <message>
        <source>Give the user name that you have on that server.</source>
        <translation>Donnez votre identifiant sur ce serveur.</translation>
    </message>
</context>
<context>
    <name>SiteMirror</name>
    <message>
        <source>That folder (%1) already holds a web page, which would be lost. Name a new folder for this event.</source>
        <translation>Ce dossier (%1) contient déjà une page web, qui serait perdue. Indiquez un nouveau dossier pour ce tournoi.</translation>
    </message>
    <message>
        <source>That folder (%1) holds the site of another event, which would be lost. Name a new folder for this one.</source>
        <translation>Ce dossier (%1) contient le site d’un autre tournoi, qui serait perdu. Indiquez un nouveau dossier pour celui-ci.</translation>
    </message>
</context>
<context>
    <name>SitePlace</name>
    <message>
        <source>My web space</source>
        <translation>Mon hébergement</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Un dossier</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>The address at which your host takes files, then a new folder for this event. For example ftps://example.org/www/open, sftp://example.org/~/www/open, or for WebDAV https://example.org/dav/open.</source>
        <translation>L’adresse où votre hébergeur reçoit les fichiers, puis un nouveau dossier pour ce tournoi. Par exemple ftps://example.org/www/open, sftp://example.org/~/www/open ou, pour WebDAV, https://example.org/dav/open.</translation>
    </message>
    <message>
        <source>An empty folder for this event, which a web server or another program puts on the internet.</source>
        <translation>Un dossier vide pour ce tournoi, qu’un serveur web ou un autre programme met sur Internet.</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Leave it empty if this computer has it</source>
        <translation>Laissez vide s’il est déjà gardé</translation>
    </message>
    <message>
        <source>Keep it in this computer’s keychain</source>
        <translation>Le garder dans le trousseau de cet ordinateur</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Fichier de clé</translation>
    </message>
    <message>
        <source>Only if your host gave you one</source>
        <translation>Si votre hébergeur en a fourni un</translation>
    </message>
    <message>
        <source>Folder to save in</source>
        <translation>Dossier de destination</translation>
    </message>
</context>
<context>
    <name>Spreadsheets</name>
    <message>
        <source>Cannot make the workbook: %1.</source>
        <translation>Impossible de créer le classeur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Impossible de créer le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Colours unknown</source>
        <translation>Couleurs inconnues</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>Brightwell</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Disc difference</source>
        <translation>Différence de pions</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>Buchholz</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>%1’s ID</source>
        <translation>Licence %1</translation>
    </message>
    <message>
        <source>%1’s discs</source>
        <translation>Pions %1</translation>
    </message>
    <message>
        <source>%1’s points</source>
        <translation>Points %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Cannot make the workbook: the disk that holds %1 is full.</source>
        <translation>Impossible de créer le classeur : le disque qui contient %1 est plein.</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>À égalité : tirage au sort</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Rank in the main stage</source>
        <translation>Rang en phase principale</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>Phase princ.</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Poule</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
</context>
<context>
    <name>StandAloneWindow</name>
    <message>
        <source>Games on this clock</source>
        <translation>Parties de cette pendule</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aucune partie</translation>
    </message>
    <message>
        <source>Every game that is started here is kept, with its moves, times and rulings.</source>
        <translation>Chaque partie lancée ici est conservée, avec ses coups, ses temps et les décisions d’arbitre.</translation>
    </message>
    <message>
        <source>Put on the clock</source>
        <translation>Mettre à la pendule</translation>
    </message>
</context>
<context>
    <name>StandingText</name>
    <message>
        <source>Provisional: one game is still in play</source>
        <translation>Provisoire&#xa0;: une partie est encore en cours</translation>
    </message>
    <message>
        <source>Provisional: %1 games are still in play</source>
        <translation>Provisoire&#xa0;: %1 parties sont encore en cours</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>The main stage, before the finals</source>
        <translation>Phase principale, avant la phase finale</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>exempt</translation>
    </message>
    <message>
        <source>lost #%1</source>
        <translation>perd #%1</translation>
    </message>
    <message>
        <source>drew #%1</source>
        <translation>nulle #%1</translation>
    </message>
    <message>
        <source>beat #%1</source>
        <translation>bat #%1</translation>
    </message>
    <message>
        <source>v #%1</source>
        <translation>c. #%1</translation>
    </message>
    <message>
        <source>f</source>
        <comment>forfeit, in the crosstable</comment>
        <translation>f</translation>
    </message>
    <message>
        <source>Main stage after round %1</source>
        <translation>Phase principale après la ronde %1</translation>
    </message>
    <message>
        <source>Standings after round %1</source>
        <translation>Classement après la ronde %1</translation>
    </message>
    <message>
        <source>* Level: lots decided the order</source>
        <translation>* À égalité : départagés par tirage au sort</translation>
    </message>
    <message>
        <source>Groups after round %1</source>
        <translation>Poules après la ronde %1</translation>
    </message>
    <message>
        <source>Players after round %1</source>
        <translation>Joueurs après la ronde %1</translation>
    </message>
    <message>
        <source>%1 (moved to another division)</source>
        <translation>%1 (a changé de division)</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (retrait)</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>No standings yet</source>
        <translation>Pas encore de classement</translation>
    </message>
    <message>
        <source>After round %1</source>
        <translation>Après la ronde %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Crosstable</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Each round shows the colour, the result with the opponent’s rank, and own discs (f: a no-show).</source>
        <translation>Chaque ronde indique la couleur, le résultat avec le rang de l’adversaire, et les pions du joueur (f&#xa0;: forfait).</translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>Phase princ.</translation>
    </message>
    <message>
        <source>They appear with the first round and follow every result as it is entered.</source>
        <translation>Il apparaît dès la première ronde et suit chaque résultat saisi.</translation>
    </message>
    <message>
        <source>%1. To change that, see Settings, Players who count.</source>
        <translation>%1. Ce nombre se règle dans les réglages, sous Joueurs retenus.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Each round shows the result with the opponent’s rank, and the margin (f: a no-show).</source>
        <translation>Chaque ronde montre le résultat avec le rang de l’adversaire, et l’écart (f&#xa0;: forfait).</translation>
    </message>
    <message>
        <source>Choose a player to see their games, round by round.</source>
        <translation>Choisissez un joueur pour voir ses parties, ronde par ronde.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Outflank</source>
        <translation>Outflank</translation>
    </message>
    <message>
        <source>Tournament manager and game clock for Othello</source>
        <translation>Gestion de tournois et pendule pour Othello</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>Nom du tournoi</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Type de tournoi</translation>
    </message>
    <message>
        <source>A name is all it needs. The number of rounds is suggested from the field, and everything can be changed under Settings.</source>
        <translation>Un nom suffit. Le nombre de rondes est proposé selon l’effectif, et tout peut se modifier dans Réglages.</translation>
    </message>
    <message>
        <source>Create event</source>
        <translation>Créer tournoi</translation>
    </message>
    <message>
        <source>Saved as you go, in %1</source>
        <translation>Enregistré en continu dans %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>New here? Try it out on invented players, in the middle of round 3.</source>
        <translation>Première visite&#xa0;? Essayez avec des joueurs fictifs, en pleine ronde 3.</translation>
    </message>
    <message>
        <source>Practice event</source>
        <translation>Tournoi d’essai</translation>
    </message>
    <message>
        <source>Recent events</source>
        <translation>Tournois récents</translation>
    </message>
    <message>
        <source>The season</source>
        <translation>La saison</translation>
    </message>
    <message>
        <source>The events that you create or open will be listed here.</source>
        <translation>Les tournois que vous créez ou ouvrez figureront ici.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>An Outflank event, a rating file (.ELO) or a PAPP workfile</source>
        <translation>Tournoi Outflank, fichier Elo (.ELO) ou fichier de travail PAPP</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer sauvegarde…</translation>
    </message>
    <message>
        <source>Folder for new events</source>
        <translation>Dossier des nouveaux tournois</translation>
    </message>
    <message>
        <source>Clock on its own</source>
        <translation>Pendule sans tournoi</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Every change is saved at once in %1</source>
        <translation>Tout est enregistré aussitôt dans %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Remarques (%1)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
</context>
<context>
    <name>StorageBanner</name>
    <message>
        <source>Changes cannot be saved. %1</source>
        <translation>Impossible d’enregistrer les modifications. %1</translation>
    </message>
    <message>
        <source>This event is open at another desk. Here you can only look, until that one closes it.</source>
        <translation>Ce tournoi est ouvert à un autre bureau. Ici, vous ne pouvez que le consulter tant qu’il n’y est pas fermé.</translation>
    </message>
    <message>
        <source>Carry on in another folder…</source>
        <translation>Continuer dans un autre dossier…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Folder to carry on in</source>
        <translation>Dossier où continuer</translation>
    </message>
</context>
<context>
    <name>StorageErrors</name>
    <message>
        <source>%1 was saved by a newer version of Outflank (file format %2). Open it with that version.</source>
        <translation>%1 a été enregistré par une version plus récente d’Outflank (format %2). Ouvrez-le avec cette version.</translation>
    </message>
    <message>
        <source>Another window is running the same game in %1.</source>
        <translation>Une autre fenêtre fait tourner la même partie dans %1.</translation>
    </message>
    <message>
        <source>%1 is not an Outflank event.</source>
        <translation>%1 n’est pas un tournoi Outflank.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>Le fichier %1 est endommagé (%2).</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Le disque qui contient %1 est plein.</translation>
    </message>
    <message>
        <source>%1 is read-only, or was moved while it was open.</source>
        <translation>Le fichier %1 est en lecture seule, ou a été déplacé alors qu’il était ouvert.</translation>
    </message>
    <message>
        <source>Another program is holding %1.</source>
        <translation>Un autre programme bloque %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 has failed, is full or was pulled.</source>
        <translation>Le disque qui contient %1 est en panne, plein ou débranché.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>Impossible d’utiliser %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The name of %1 is too long. Give it a shorter one.</source>
        <translation>Le nom de %1 est trop long. Donnez-lui-en un plus court.</translation>
    </message>
    <message>
        <source>The path of %1 is too long. Put it in another folder.</source>
        <translation>Le chemin de %1 est trop long. Placez-le dans un autre dossier.</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>A draw is won by</source>
        <translation>Gagne en cas de nulle</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>Effacer le coup</translation>
    </message>
    <message>
        <source>Join a desk…</source>
        <translation>Rejoindre un bureau…</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Régler…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause or end</source>
        <translation>Pause ou fin</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>Voir l’othellier</translation>
    </message>
    <message>
        <source>See the clocks</source>
        <translation>Voir la pendule</translation>
    </message>
    <message>
        <source>Clock only</source>
        <translation>Pendule seule</translation>
    </message>
    <message>
        <source>Board on screen</source>
        <translation>Othellier à l’écran</translation>
    </message>
    <message>
        <source>With a scribe</source>
        <translation>Avec scribe</translation>
    </message>
    <message>
        <source>Who plays which colour?</source>
        <translation>Qui joue quelle couleur&#xa0;?</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>Changer les couleurs</translation>
    </message>
    <message>
        <source>Hidden disc…</source>
        <translation>Pion caché…</translation>
    </message>
</context>
<context>
    <name>TableBriefing</name>
    <message>
        <source>There is no game at this table just now. The next one will appear here.</source>
        <translation>Aucune partie à cette table pour l’instant. La prochaine s’affichera ici.</translation>
    </message>
    <message>
        <source>%1: %2. The next game will appear here.</source>
        <translation>%1&#xa0;: %2. La prochaine partie s’affichera ici.</translation>
    </message>
    <message>
        <source>This pairing was taken back or changed at the desk. Call the director.</source>
        <translation>Cet appariement a été annulé ou modifié au bureau. Appelez le directeur.</translation>
    </message>
    <message>
        <source>The desk’s record of this game differs from this one. Call the director.</source>
        <translation>Le relevé de cette partie au bureau diffère de celui-ci. Appelez le directeur.</translation>
    </message>
    <message>
        <source>The event has another result for this game: %1. Call the director.</source>
        <translation>Le tournoi a un autre résultat pour cette partie&#xa0;: %1. Appelez le directeur.</translation>
    </message>
    <message>
        <source>The desk has the result. It counts once the director accepts it.</source>
        <translation>Le bureau a reçu le résultat. Il comptera une fois validé par le directeur.</translation>
    </message>
    <message>
        <source>The result is in the event.</source>
        <translation>Le résultat est transmis au tournoi.</translation>
    </message>
    <message>
        <source>The director has chosen another device for this game.</source>
        <translation>Le directeur a choisi un autre appareil pour cette partie.</translation>
    </message>
    <message>
        <source>The result is not recorded. The director decides what counts.</source>
        <translation>Le résultat n’est pas enregistré. Le directeur décide de ce qui compte.</translation>
    </message>
    <message>
        <source>It is the desk’s own clock.</source>
        <translation>C’est la pendule du bureau.</translation>
    </message>
    <message>
        <source>It is linked as %1.</source>
        <translation>C’est l’appareil %1.</translation>
    </message>
    <message>
        <source>Another device has this table. %1 To use this one, tell the director: table %2, device %3.</source>
        <translation>Un autre appareil tient cette table. %1 Pour utiliser celui-ci, dites au directeur&#xa0;: table %2, appareil %3.</translation>
    </message>
    <message>
        <source>Another device timed this game.</source>
        <translation>Un autre appareil a chronométré cette partie.</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>TableStatuses</name>
    <message>
        <source>No game</source>
        <translation>Pas de partie</translation>
    </message>
    <message>
        <source>Linked: %1</source>
        <translation>Relié&#xa0;: %1</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Sans signal</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Sans appareil</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Pas commencée</translation>
    </message>
    <message>
        <source>When last heard: %1</source>
        <translation>Au dernier signal&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moved or started again</source>
        <translation>Transférée ou recommencée</translation>
    </message>
    <message>
        <source>Arbiter called</source>
        <translation>Arbitre appelé</translation>
    </message>
    <message>
        <source>Device %1 has typed this table’s code</source>
        <translation>L’appareil %1 a saisi le code de cette table</translation>
    </message>
    <message>
        <source>Device %1 asks for this table</source>
        <translation>L’appareil %1 demande cette table</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>Confirmé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not yet confirmed: %1</source>
        <translation>À confirmer&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1. Turns: %2. Black has %3, White %4.</source>
        <translation>%1. Coups&#xa0;: %2. Noir a %3, Blanc %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choosing the colours</source>
        <translation>Choix des couleurs</translation>
    </message>
    <message>
        <source>A result was turned down. The table is free for this game.</source>
        <translation>Un résultat a été refusé. La table est libre pour cette partie.</translation>
    </message>
</context>
<context>
    <name>TableWindow</name>
    <message>
        <source>%1 – Outflank</source>
        <translation>%1 – Outflank</translation>
    </message>
    <message>
        <source>Outflank clock</source>
        <translation>Pendule Outflank</translation>
    </message>
</context>
<context>
    <name>TeamCommands</name>
    <message>
        <source>%1 and %2 changed places in the line-up</source>
        <translation>%1 et %2 ont échangé leurs places dans la composition</translation>
    </message>
    <message>
        <source>The team %1 is now called %2</source>
        <translation>L’équipe %1 s’appelle désormais %2</translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message>
        <source>Only the best player of each team counts</source>
        <translation>Seul le meilleur joueur de chaque équipe compte</translation>
    </message>
    <message>
        <source>Only the best %1 players of each team count</source>
        <translation>Seuls les %1 meilleurs joueurs de chaque équipe comptent</translation>
    </message>
    <message>
        <source>Level on points: the best-placed player decided</source>
        <translation>À égalité de points : le joueur le mieux classé a départagé</translation>
    </message>
    <message>
        <source>Level: lots decided</source>
        <translation>À égalité : tirage au sort</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Match points</source>
        <translation>Points de match</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>G–N–P</translation>
    </message>
    <message>
        <source>Game points</source>
        <translation>Points de partie</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Players who count</source>
        <translation>Joueurs retenus</translation>
    </message>
    <message>
        <source>Level on match points: game points decided</source>
        <translation>À égalité de points de match&#xa0;: les points de partie ont départagé</translation>
    </message>
    <message>
        <source>Level on points: discs decided</source>
        <translation>À égalité de points&#xa0;: les pions ont départagé</translation>
    </message>
    <message>
        <source>Level on discs: their own match decided</source>
        <translation>À égalité de pions&#xa0;: leur match a départagé</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>The text is damaged, or is not %1.</source>
        <translation>Le texte est endommagé, ou n’est pas en %1.</translation>
    </message>
    <message>
        <source>The line has more than %1 characters.</source>
        <translation>La ligne dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>A file of this kind has at most %1 lines.</source>
        <translation>Un fichier de ce type compte au plus %1 lignes.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The encoding is unclear. Choose the one in which the names read right.</source>
        <translation>L’encodage est incertain. Choisissez celui où les noms se lisent bien.</translation>
    </message>
</context>
<context>
    <name>TieBreakEditor</name>
    <message>
        <source>Tie-break %1</source>
        <translation>Départage %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>After these, total discs decide, and then lots.</source>
        <translation>Ensuite, le total de pions départage, puis le tirage au sort.</translation>
    </message>
</context>
<context>
    <name>TimeEditor</name>
    <message>
        <source>Time for each player</source>
        <translation>Temps par joueur</translation>
    </message>
    <message>
        <source>My times</source>
        <translation>Mes cadences</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Mémoriser…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Name for this time</source>
        <translation>Nom de la cadence</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>20:00 for the game, 3:00+2 with increment, 1:00d10 with delay, 10:00y30 with byo-yomi</source>
        <translation>20:00 pour la partie, 3:00+2 avec incrément, 1:00d10 avec délai, 10:00y30 avec byo-yomi</translation>
    </message>
</context>
<context>
    <name>TranscriptCommands</name>
    <message>
        <source>It has no moves.</source>
        <translation>Elle n’a aucun coup.</translation>
    </message>
    <message>
        <source>It does not name both players. Paste its moves into the game.</source>
        <translation>Elle ne nomme pas les deux joueurs. Collez ses coups dans la partie.</translation>
    </message>
    <message>
        <source>No player is called “%1”.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The two were not paired.</source>
        <translation>Ces deux joueurs n’ont pas été appariés.</translation>
    </message>
    <message>
        <source>The two were paired with the other colours.</source>
        <translation>Ces deux joueurs ont été appariés avec les couleurs inverses.</translation>
    </message>
    <message>
        <source>The two met more than once, and neither round nor score tells when.</source>
        <translation>Ils se sont rencontrés plusieurs fois, et ni la ronde ni le score n’indiquent quand.</translation>
    </message>
    <message>
        <source>%1 already has other moves.</source>
        <translation>%1 a déjà d’autres coups.</translation>
    </message>
    <message>
        <source>%1, game %2 (%3 – %4): %5</source>
        <translation>%1, partie %2 (%3 – %4)&#xa0;: %5</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Partie ignorée. %1</translation>
    </message>
    <message>
        <source>The moves give %1, but the result stays %2.</source>
        <translation>Les coups donnent %1, mais le résultat reste %2.</translation>
    </message>
    <message>
        <source>Games attached from %1: %2 of %3</source>
        <translation>Parties jointes depuis %1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>%1: %2 had Black</source>
        <translation>%1&#xa0;: %2 avait Noir</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>TypedScore</name>
    <message>
        <source>Type + and the margin if %1 won, or - and the margin if %2 won.</source>
        <translation>Tapez + et l’écart si %1 a gagné, ou - et l’écart si %2 a gagné.</translation>
    </message>
    <message>
        <source>There are no draws. Type +0 if %1 held the win at 32–32, or -0 if %2 did.</source>
        <translation>Il n’y a pas de nulle. Tapez +0 si %1 gagnait à 32–32, ou -0 si c’était %2.</translation>
    </message>
</context>
<context>
    <name>UndoHistory</name>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>The table has gone on since, so this stays: %1</source>
        <translation>La table a continué depuis&#xa0;; ceci reste donc&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ViewParts</name>
    <message>
        <source>No game has been paired yet.</source>
        <translation>Aucune partie n’est encore appariée.</translation>
    </message>
    <message>
        <source>A knockout has no crosstable. Its bracket is under Finals.</source>
        <translation>Une élimination directe n’a pas de grille. Son tableau est avec les finales.</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titres</translation>
    </message>
    <message>
        <source>The finals follow the last round.</source>
        <translation>La phase finale suit la dernière ronde.</translation>
    </message>
    <message>
        <source>This event has no finals.</source>
        <translation>Ce tournoi n’a pas de phase finale.</translation>
    </message>
    <message>
        <source>Prizes are shown once the last game is over.</source>
        <translation>Le palmarès paraît après la dernière partie.</translation>
    </message>
    <message>
        <source>Shown %1 s late.</source>
        <translation>En différé de %1 s.</translation>
    </message>
    <message>
        <source>No game is on a linked clock just now.</source>
        <translation>Aucune partie sur une pendule reliée pour l’instant.</translation>
    </message>
    <message>
        <source>Match points: %1</source>
        <translation>Points du match&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>WaitSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>WhoseDeviceBar</name>
    <message>
        <source>Accept, and from now on trust it as:</source>
        <translation>Valider et retenir l’appareil&#xa0;:</translation>
    </message>
    <message>
        <source>This table’s clock</source>
        <translation>Pendule de cette table</translation>
    </message>
    <message>
        <source>Phone of %1</source>
        <translation>Téléphone de %1</translation>
    </message>
</context>
<context>
    <name>WhySheet</name>
    <message>
        <source>Why this pairing?</source>
        <translation>Pourquoi cet appariement&#xa0;?</translation>
    </message>
    <message>
        <source>What counts against it</source>
        <translation>Ce qui le pénalise</translation>
    </message>
    <message>
        <source>Nothing counts against it.</source>
        <translation>Rien ne le pénalise.</translation>
    </message>
    <message>
        <source>Show the figures behind it</source>
        <translation>Voir les chiffres</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Swiss</source>
        <translation>Système suisse</translation>
    </message>
    <message>
        <source>Swiss, two may meet twice</source>
        <translation>Suisse, deux rencontres permises</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Toutes-rondes</translation>
    </message>
    <message>
        <source>Double round robin</source>
        <translation>Double toutes-rondes</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Soirée de club</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>National championship</source>
        <translation>Championnat national</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Championnat du monde</translation>
    </message>
    <message>
        <source>Japanese open</source>
        <translation>Open japonais</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>Brightwell</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Disc difference</source>
        <translation>Différence de pions</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>Buchholz</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Play-off %1</source>
        <translation>Barrage %1</translation>
    </message>
    <message>
        <source>Quarter-final %1</source>
        <translation>Quart de finale %1</translation>
    </message>
    <message>
        <source>Semi-final %1</source>
        <translation>Demi-finale %1</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>3e place</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>%1, women</source>
        <translation>%1, femmes</translation>
    </message>
    <message>
        <source>%1, youth</source>
        <translation>%1, jeunes</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1, partie %2</translation>
    </message>
    <message>
        <source>%1 wins by walkover</source>
        <translation>%1 gagne par forfait</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gagne %2</translation>
    </message>
    <message>
        <source>%1 wins on discs, %2</source>
        <translation>%1 gagne aux pions, %2</translation>
    </message>
    <message>
        <source>%1 wins as the higher seed</source>
        <translation>%1 gagne comme meilleure tête de série</translation>
    </message>
    <message>
        <source>%1 – %2 %3</source>
        <translation>%1 – %2 %3</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>Double forfait</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>Double défaite</translation>
    </message>
    <message>
        <source>Drawn by the arbiter’s ruling</source>
        <translation>Nulle sur décision de l’arbitre</translation>
    </message>
    <message>
        <source>%1 has the win</source>
        <translation>%1 a le gain</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>sans résultat</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” needs more discs than the board’s 64 squares.</source>
        <translation>«&#xa0;%1&#xa0;» demande plus de pions que les 64 cases de l’othellier.</translation>
    </message>
    <message>
        <source>No game ends “%1”. Give the discs, such as 40-24.</source>
        <translation>Aucune partie ne finit par «&#xa0;%1&#xa0;». Donnez les pions, comme 40-24.</translation>
    </message>
    <message>
        <source>“%1” is an odd margin. With the empty squares given to the winner it is always even.</source>
        <translation>«&#xa0;%1&#xa0;» est un écart impair. Les cases vides allant au vainqueur, il est toujours pair.</translation>
    </message>
    <message>
        <source>“%1” does not add up to 64. With the empty squares counted, the score is %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas 64. En comptant les cases vides, le score est de %2.</translation>
    </message>
    <message>
        <source>In “%1” the number is the winner’s discs, so it is at least 33.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le nombre désigne les pions du vainqueur&#xa0;: il vaut donc au moins 33.</translation>
    </message>
    <message>
        <source>This event has no draws. Give =b or =w for the side that holds the right to win 32-32.</source>
        <translation>Ce tournoi n’admet pas de nulle. Tapez =b (Noir) ou =w (Blanc) pour le camp qui gagne à 32-32.</translation>
    </message>
    <message>
        <source>“%1” is not a score. Give Black’s side first: 40, 40-24, +16 or =.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score. Commencez par Noir&#xa0;: 40, 40-24, +16 ou =.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Drawn opening (XOT)</source>
        <translation>Ouverture tirée (XOT)</translation>
    </message>
    <message>
        <source>The game ends at once</source>
        <translation>La partie finit aussitôt</translation>
    </message>
    <message>
        <source>Lost, but played on for discs</source>
        <translation>Perdue, mais finie pour les pions</translation>
    </message>
    <message>
        <source>Nothing until it is claimed</source>
        <translation>Rien sans réclamation</translation>
    </message>
    <message>
        <source>Main stage</source>
        <translation>Phase princ.</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Demi-finales</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Pas commencée</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Won by no-show</source>
        <translation>Gain par forfait</translation>
    </message>
    <message>
        <source>Lost by no-show</source>
        <translation>Perte par forfait</translation>
    </message>
    <message>
        <source>%1 holds the win on a draw</source>
        <translation>%1 gagne en cas de nulle</translation>
    </message>
    <message>
        <source>Japanese Swiss</source>
        <translation>Suisse japonais</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Élimination directe</translation>
    </message>
    <message>
        <source>Team league</source>
        <translation>Championnat par équipes</translation>
    </message>
    <message>
        <source>Team Swiss</source>
        <translation>Suisse par équipes</translation>
    </message>
    <message>
        <source>Two teams, all against all</source>
        <translation>Deux équipes, tous contre tous</translation>
    </message>
    <message>
        <source>By rating</source>
        <translation>Au classement</translation>
    </message>
    <message>
        <source>By grade, then rating</source>
        <translation>Au grade, puis au classement</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Par tirage au sort</translation>
    </message>
    <message>
        <source>All-Japan: groups, then a knockout</source>
        <translation>All-Japan&#xa0;: poules, puis tableau</translation>
    </message>
    <message>
        <source>Club match</source>
        <translation>Match entre clubs</translation>
    </message>
    <message>
        <source>Round of %1, match %2</source>
        <translation>Tour des %1, match %2</translation>
    </message>
    <message>
        <source>Places 5 to 8, match %1</source>
        <translation>Places 5 à 8, match %1</translation>
    </message>
    <message>
        <source>Seventh place</source>
        <translation>7e place</translation>
    </message>
    <message>
        <source>Fifth place</source>
        <translation>5e place</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quarts de finale</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>Tour des %1</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>une partie</translation>
    </message>
    <message>
        <source>best of three</source>
        <translation>en trois parties</translation>
    </message>
    <message>
        <source>best of %1</source>
        <translation>en %1 parties</translation>
    </message>
    <message>
        <source>%1 games</source>
        <translation>%1 parties</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Poule %1</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>Row %1 refers to a text that the workbook does not have.</source>
        <translation>La ligne %1 renvoie à un texte absent du classeur.</translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>Le classeur a un mot de passe. Enregistrez-en une copie qui n’en a pas.</translation>
    </message>
    <message>
        <source>This is no workbook. Save the list as xlsx, ods or CSV.</source>
        <translation>Ce n’est pas un classeur. Enregistrez la liste en xlsx, en ods ou en CSV.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Un guillemet est ouvert et jamais refermé.</translation>
    </message>
</context>
<context>
    <name>WorkbookXml</name>
    <message>
        <source>Its tags are nested more than %1 deep.</source>
        <translation>Ses balises sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>A workbook has no document type.</source>
        <translation>Un classeur ne doit pas déclarer de type de document.</translation>
    </message>
    <message>
        <source>A tag has more than %1 characters.</source>
        <translation>Une balise compte plus de %1 caractères.</translation>
    </message>
    <message>
        <source>The workbook is too large. Copy the list into a workbook of its own.</source>
        <translation>Le classeur est trop grand. Copiez la liste dans un classeur à part.</translation>
    </message>
    <message>
        <source>%1, offset %2: %3</source>
        <translation>%1, position %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>Wthor</name>
    <message>
        <source>The file is cut short: its header promises %1 records.</source>
        <translation>Le fichier est tronqué&#xa0;: son en-tête annonce %1 enregistrements.</translation>
    </message>
    <message>
        <source>The file goes on after the %1 records of its header.</source>
        <translation>Le fichier continue après les %1 enregistrements annoncés par son en-tête.</translation>
    </message>
    <message>
        <source>%1 is not the number of a square.</source>
        <translation>%1 n’est pas un numéro de case.</translation>
    </message>
    <message>
        <source>Left out %1 – %2: WTHOR cannot hold its start.</source>
        <translation>Partie %1 – %2 omise&#xa0;: WTHOR ne peut pas noter sa position de départ.</translation>
    </message>
    <message>
        <source>Left out %1 – %2, which has no score.</source>
        <translation>Partie %1 – %2 omise&#xa0;: elle n’a pas de score.</translation>
    </message>
    <message>
        <source>WTHOR cannot hold all of the name “%1”.</source>
        <translation>WTHOR ne peut pas contenir en entier le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Games that stop before %1 empty squares, and so have their real score as the theoretical one: %2.</source>
        <translation>Parties arrêtées avant %1 cases vides, dont le score réel sert donc de score théorique&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Games written with the board’s score and not the recorded one: %1.</source>
        <translation>Parties écrites avec le score de l’othellier et non le score enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is cut short in its header.</source>
        <translation>Le fichier est tronqué dans son en-tête.</translation>
    </message>
    <message>
        <source>This file holds only WTHOR’s names. Open the .wtb file beside it.</source>
        <translation>Ce fichier ne contient que les noms de WTHOR. Ouvrez le fichier .wtb voisin.</translation>
    </message>
    <message>
        <source>This WTHOR file does not hold games on a board of 8 by 8.</source>
        <translation>Ce fichier WTHOR ne contient pas de parties sur un othellier de 8 sur 8.</translation>
    </message>
    <message>
        <source>A score of %1 is more than 64 discs.</source>
        <translation>Un score de %1 dépasse 64 pions.</translation>
    </message>
    <message>
        <source>A player is not in %1.</source>
        <translation>Un joueur ne figure pas dans %1.</translation>
    </message>
    <message>
        <source>Names are missing, as there is no %1 beside it.</source>
        <translation>Des noms manquent, faute de fichier %1 à côté.</translation>
    </message>
    <message>
        <source>The search begins at 1 to %1 empty squares.</source>
        <translation>La recherche commence entre 1 et %1 cases vides.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The workbook is cut short or damaged: it ends with no index.</source>
        <translation>Le classeur est tronqué ou endommagé&#xa0;: il se termine sans index.</translation>
    </message>
    <message>
        <source>Its part %1 is missing or cannot be unpacked.</source>
        <translation>Son élément %1 manque ou ne peut pas être décompressé.</translation>
    </message>
    <message>
        <source>Its part %1 is damaged at offset %2.</source>
        <translation>Son élément %1 est endommagé à la position %2.</translation>
    </message>
    <message>
        <source>A workbook has at most %1 parts.</source>
        <translation>Un classeur compte au plus %1 parties.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>--join goes with --table, and takes a table’s whole link.</source>
        <translation>--join s’utilise avec --table et attend le lien complet d’une table.</translation>
    </message>
    <message>
        <source>Tournament manager and game clock for Othello.</source>
        <translation>Gestion de tournois et pendule pour Othello.</translation>
    </message>
    <message>
        <source>Open a practice event in mid-play.</source>
        <translation>Ouvrir un tournoi d’essai déjà en cours.</translation>
    </message>
    <message>
        <source>Open a clock on its own.</source>
        <translation>Ouvrir une pendule seule.</translation>
    </message>
    <message>
        <source>With --table: link the clock to a desk.</source>
        <translation>Avec --table&#xa0;: relier la pendule à un bureau.</translation>
    </message>
    <message>
        <source>An event, a rating file or a PAPP workfile.</source>
        <translation>Un tournoi, un fichier Elo ou un fichier de travail PAPP.</translation>
    </message>
    <message>
        <source>Give one of EVENT, --demo and --table.</source>
        <translation>Donnez soit EVENT, soit --demo, soit --table.</translation>
    </message>
</context>
<context>
    <name>outflank::BackupPage</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Before round 1. Players: %1</source>
        <translation>Avant la ronde 1. Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>%1. Results: %2 of %3</source>
        <translation>%1. Résultats&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Nothing can be written in %1: it is full or read-only.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>cet ordinateur</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>Il n’y a aucune sauvegarde dans %1.</translation>
    </message>
    <message>
        <source>%1 It is left as it is. Its newest sound backup is marked below.</source>
        <translation>%1 Il est laissé tel quel. Sa dernière sauvegarde intacte est indiquée ci-dessous.</translation>
    </message>
    <message>
        <source>That backup has given way to a newer one. Choose again.</source>
        <translation>Cette sauvegarde a été remplacée par une plus récente. Choisissez à nouveau.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récente</translation>
    </message>
    <message>
        <source>Start of a round</source>
        <translation>Début de ronde</translation>
    </message>
    <message>
        <source>Before a correction or removal</source>
        <translation>Avant correction ou suppression</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Inutilisable</translation>
    </message>
</context>
<context>
    <name>outflank::BackupWriter</name>
    <message>
        <source>The disk does not answer.</source>
        <translation>Le disque ne répond pas.</translation>
    </message>
</context>
<context>
    <name>outflank::Backups</name>
    <message>
        <source>The backup has failed. %1</source>
        <translation>La sauvegarde a échoué. %1</translation>
    </message>
</context>
<context>
    <name>outflank::Channel</name>
    <message>
        <source>Messages must be text.</source>
        <translation>Les messages doivent être du texte.</translation>
    </message>
    <message>
        <source>Too many messages.</source>
        <translation>Trop de messages.</translation>
    </message>
</context>
<context>
    <name>outflank::Correction</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>%1 had Black. %2.</source>
        <translation>%1 avait les noirs. %2.</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Pas de résultat</translation>
    </message>
    <message>
        <source>Corrected at the desk</source>
        <translation>Corrigé au bureau</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>outflank::Desk</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronde %1 sur %2</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rondes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rounds suggested for this field: %1</source>
        <translation>Rondes conseillées pour cet effectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 rules, %2</source>
        <translation>Règlement %1, %2</translation>
    </message>
    <message>
        <source>Invented players; gone when you close it</source>
        <translation>Joueurs fictifs&#xa0;; effacé à la fermeture</translation>
    </message>
    <message>
        <source>Finish the event</source>
        <translation>Clore le tournoi</translation>
    </message>
    <message>
        <source>Go to the finals</source>
        <translation>Passer aux finales</translation>
    </message>
    <message>
        <source>Publish round %1</source>
        <translation>Publier ronde %1</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>Apparier ronde %1</translation>
    </message>
    <message>
        <source>This file may lack results: the event has carried on in %1.</source>
        <translation>Il peut manquer des résultats dans ce fichier&#xa0;: le tournoi a continué dans %1.</translation>
    </message>
    <message>
        <source>The event is now saved in %1. Repeat any step that was refused.</source>
        <translation>Le tournoi est désormais enregistré dans %1. Refaites toute action qui a été refusée.</translation>
    </message>
    <message>
        <source>Drop one file at a time. Names for PAPP or WTHOR are found beside it.</source>
        <translation>Déposez un seul fichier à la fois. Les noms pour PAPP ou WTHOR sont cherchés à côté.</translation>
    </message>
    <message>
        <source>dropped cells</source>
        <translation>cellules déposées</translation>
    </message>
    <message>
        <source>Save the file on this computer first, then drop it here.</source>
        <translation>Enregistrez d’abord le fichier sur cet ordinateur, puis déposez-le ici.</translation>
    </message>
    <message>
        <source>Imported as %1</source>
        <translation>Importé sous %1</translation>
    </message>
    <message>
        <source>%1 is no event. If it lists players, create or open their event first.</source>
        <translation>%1 n’est pas un tournoi. Si c’est une liste de joueurs, créez ou ouvrez d’abord leur tournoi.</translation>
    </message>
    <message>
        <source>%1 holds game records. Open their event first.</source>
        <translation>%1 contient des parties. Ouvrez d’abord leur tournoi.</translation>
    </message>
    <message>
        <source>Restored as %1. Check the latest results against the slips. Sharing and copies to a stick are set on each computer.</source>
        <translation>Restauré sous %1. Vérifiez les derniers résultats avec les fiches de score. Le partage et la copie sur clé se règlent sur chaque ordinateur.</translation>
    </message>
    <message>
        <source>Finish the division</source>
        <translation>Clore la division</translation>
    </message>
    <message>
        <source>Wrote %1. It holds no names and no keys.</source>
        <translation>%1 est enregistré. Il ne contient ni noms ni clés.</translation>
    </message>
</context>
<context>
    <name>outflank::Destination</name>
    <message>
        <source>Give the file a name.</source>
        <translation>Donnez un nom au fichier.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>This computer has no program to open %1.</source>
        <translation>Cet ordinateur n’a aucun programme pour ouvrir %1.</translation>
    </message>
</context>
<context>
    <name>outflank::DraftEditor</name>
    <message>
        <source>Your changes cost nothing. They are marked for all to see.</source>
        <translation>Vos retouches ne coûtent rien. Elles sont signalées à tous.</translation>
    </message>
    <message>
        <source>Your changes add %1 to the least penalty of %2. They are marked for all to see.</source>
        <translation>Vos retouches ajoutent %1 à la pénalité minimale de %2. Elles sont signalées à tous.</translation>
    </message>
    <message>
        <source>Your changes are marked for all to see.</source>
        <translation>Vos modifications sont signalées à tous.</translation>
    </message>
</context>
<context>
    <name>outflank::EntryPreview</name>
    <message>
        <source>There is nothing to paste. Copy the cells or the names first.</source>
        <translation>Il n’y a rien à coller. Copiez d’abord les cellules ou les noms.</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>cellules collées</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Pas sur la liste</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Autre personne</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>already registered: %1</source>
        <translation>déjà inscrits&#xa0;: %1</translation>
    </message>
    <message>
        <source>on the federation’s list: %1</source>
        <translation>sur la liste fédérale&#xa0;: %1</translation>
    </message>
    <message>
        <source>no federation’s list is loaded to match them to</source>
        <translation>aucune liste fédérale chargée pour les identifier</translation>
    </message>
    <message>
        <source>to look at: %1</source>
        <translation>à vérifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>rows left out: %1</source>
        <translation>lignes ignorées&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>%1 to %2 (new)</source>
        <translation>%1 dans %2 (nouvelle)</translation>
    </message>
    <message>
        <source>New in %1, by grade</source>
        <translation>Nouveau dans %1, selon le grade</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>Nouveau dans %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Not yet registered</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>placed by grade: %1</source>
        <translation>placés selon le grade&#xa0;: %1</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>nouveaux&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>outflank::EventFile</name>
    <message>
        <source>%1 was replaced by another file while it was open.</source>
        <translation>Le fichier %1 a été remplacé par un autre alors qu’il était ouvert.</translation>
    </message>
    <message>
        <source>%1 is gone: it was moved or deleted, or its stick was pulled.</source>
        <translation>Le fichier %1 a disparu&#xa0;: il a été déplacé ou supprimé, ou sa clé USB a été débranchée.</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is.</source>
        <translation>Le fichier %1, ou son dossier, est en lecture seule.</translation>
    </message>
    <message>
        <source>Carried on in %1</source>
        <translation>Poursuivi dans %1</translation>
    </message>
    <message>
        <source>Saved from memory</source>
        <translation>Enregistré depuis la mémoire</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Le disque qui contient %1 est plein.</translation>
    </message>
</context>
<context>
    <name>outflank::EventFiles</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (restauré)</translation>
    </message>
</context>
<context>
    <name>outflank::ExportPage</name>
    <message>
        <source>Rating file (.ELO)</source>
        <translation>Fichier Elo (.ELO)</translation>
    </message>
    <message>
        <source>What you send to the federation, in PAPP’s layout.</source>
        <translation>Ce que vous envoyez à la fédération, au format de PAPP.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>One HTML file with standings, crosstable, rounds and games. It needs nothing else, so it can be mailed or put on any site.</source>
        <translation>Un seul fichier HTML avec classement, grille, rondes et parties. Autonome, il peut être envoyé par e-mail ou mis sur n’importe quel site.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>Standings as CSV</source>
        <translation>Classement en CSV</translation>
    </message>
    <message>
        <source>A row for each player.</source>
        <translation>Une ligne par joueur.</translation>
    </message>
    <message>
        <source>Results as CSV</source>
        <translation>Résultats en CSV</translation>
    </message>
    <message>
        <source>A row for each game and each bye.</source>
        <translation>Une ligne par partie et par exempt.</translation>
    </message>
    <message>
        <source>PAPP</source>
        <translation>PAPP</translation>
    </message>
    <message>
        <source>A folder with the workfile and the names, to go on in PAPP from here, even in the middle of a round.</source>
        <translation>Un dossier avec le fichier de travail et les noms, pour continuer dans PAPP, même en pleine ronde.</translation>
    </message>
    <message>
        <source>Games as PGN</source>
        <translation>Parties en PGN</translation>
    </message>
    <message>
        <source>Each game that has a transcript, with its players and result.</source>
        <translation>Chaque partie transcrite, avec ses joueurs et son résultat.</translation>
    </message>
    <message>
        <source>Games as GGF</source>
        <translation>Parties en GGF</translation>
    </message>
    <message>
        <source>Each game that has a transcript, for analysis programs such as NBoard.</source>
        <translation>Chaque partie transcrite, pour les programmes d’analyse comme NBoard.</translation>
    </message>
    <message>
        <source>Games for WTHOR</source>
        <translation>Parties pour WTHOR</translation>
    </message>
    <message>
        <source>A folder for the French federation’s game base. Each game is searched for its score under perfect play.</source>
        <translation>Un dossier pour la base de parties de la fédération française. Le score en jeu parfait est calculé pour chaque partie.</translation>
    </message>
    <message>
        <source>Plain transcripts</source>
        <translation>Transcriptions simples</translation>
    </message>
    <message>
        <source>The moves of one game on each line.</source>
        <translation>Les coups d’une partie par ligne.</translation>
    </message>
    <message>
        <source>%1 empty squares</source>
        <translation>%1 cases vides</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>Searching game %1 of %2…</source>
        <translation>Analyse de la partie %1 sur %2…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>A sheet each for the standings, the results and the players.</source>
        <translation>Une feuille pour le classement, une pour les résultats et une pour les joueurs.</translation>
    </message>
    <message>
        <source>Players as CSV</source>
        <translation>Joueurs en CSV</translation>
    </message>
    <message>
        <source>Japanese results text</source>
        <translation>Texte à la japonaise</translation>
    </message>
    <message>
        <source>Two lines for each player, with ○ and × and the margins, as clubs in Japan publish results.</source>
        <translation>Deux lignes par joueur, avec ○, × et les écarts, comme les clubs japonais publient leurs résultats.</translation>
    </message>
    <message>
        <source>The results are copied. Paste them into a mail or a web page.</source>
        <translation>Les résultats sont copiés. Collez-les dans un message ou une page web.</translation>
    </message>
</context>
<context>
    <name>outflank::FeaturedBoard</name>
    <message>
        <source>Champion: %1</source>
        <translation>Vainqueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>Coup %1 · %2</translation>
    </message>
    <message>
        <source>%1 (on discs, %2)</source>
        <translation>%1 (aux pions, %2)</translation>
    </message>
</context>
<context>
    <name>outflank::FeeForm</name>
    <message>
        <source>Taken today</source>
        <translation>Encaissé aujourd’hui</translation>
    </message>
    <message>
        <source>Owed by those here</source>
        <translation>Dû par les présents</translation>
    </message>
    <message>
        <source>From those not here yet</source>
        <translation>Attendu des absents</translation>
    </message>
    <message>
        <source>To give back</source>
        <translation>À rendre</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>outflank::FinalsPage</name>
    <message>
        <source>%1 waits for a choice</source>
        <translation>%1 attend un choix</translation>
    </message>
    <message>
        <source>%1 has no result</source>
        <translation>%1 sans résultat</translation>
    </message>
    <message>
        <source>Champion: %1</source>
        <translation>Vainqueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Women: %1</source>
        <translation>Femmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Youth: %1</source>
        <translation>Jeunes&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 wins a draw, so %2 picks the colour.</source>
        <translation>%1 gagne en cas de nulle&#xa0;: %2 choisit donc sa couleur.</translation>
    </message>
    <message>
        <source>%1 waits for a table</source>
        <translation>%1 attend une table</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The players will choose the colours at the table.</source>
        <translation>Les joueurs choisiront les couleurs à la table.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>outflank::GameAnalysis</name>
    <message>
        <source>Reviewing the game: %1%</source>
        <translation>Analyse de la partie&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
</context>
<context>
    <name>outflank::GameArchive</name>
    <message>
        <source>The game’s log is not saved: %1</source>
        <translation>Le relevé de la partie n’est pas enregistré&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>outflank::GameList</name>
    <message>
        <source>Overrules the clock’s %1</source>
        <translation>Prime sur la pendule (%1)</translation>
    </message>
    <message>
        <source>The clock has %1</source>
        <translation>La pendule indique %1</translation>
    </message>
    <message>
        <source>Unconfirmed on the clock: %1</source>
        <translation>Non confirmé à la pendule&#xa0;: %1</translation>
    </message>
    <message>
        <source>Clock running</source>
        <translation>Pendule en marche</translation>
    </message>
    <message>
        <source>Clock paused</source>
        <translation>Pendule en pause</translation>
    </message>
    <message>
        <source>The transcript gives another score</source>
        <translation>La transcription donne un autre score</translation>
    </message>
    <message>
        <source>At table %1</source>
        <translation>À la table %1</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Set by the director</source>
        <translation>Fixé par le directeur</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>%1 gagne si nulle</translation>
    </message>
    <message>
        <source>Colours unknown</source>
        <translation>Couleurs inconnues</translation>
    </message>
    <message>
        <source>Corrected at the desk</source>
        <translation>Corrigé au bureau</translation>
    </message>
    <message>
        <source>%1 Press Enter to record that.</source>
        <translation>%1 Tapez Entrée pour l’enregistrer.</translation>
    </message>
    <message>
        <source>Cleared at the desk</source>
        <translation>Effacé au bureau</translation>
    </message>
    <message>
        <source>Later games rest on this result. To change it, type the new score.</source>
        <translation>Des parties ultérieures reposent sur ce résultat. Pour le changer, tapez le nouveau score.</translation>
    </message>
    <message>
        <source>Turned down · %1</source>
        <translation>Refusé · %1</translation>
    </message>
</context>
<context>
    <name>outflank::GameRecord</name>
    <message>
        <source>Table %1: %2 – %3</source>
        <translation>Table %1&#xa0;: %2 – %3</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>The moves give %1, as recorded.</source>
        <translation>Les coups donnent %1, comme enregistré.</translation>
    </message>
    <message>
        <source>The moves give %1, but the result is %2.</source>
        <translation>Les coups donnent %1, mais le résultat est %2.</translation>
    </message>
    <message>
        <source>The moves are legal, but stop before the end of the game.</source>
        <translation>Les coups sont légaux, mais s’arrêtent avant la fin de la partie.</translation>
    </message>
    <message>
        <source>Paste the moves, or click them in on the board.</source>
        <translation>Collez les coups, ou cliquez-les sur l’othellier.</translation>
    </message>
    <message>
        <source>The moves give %1.</source>
        <translation>Les coups donnent %1.</translation>
    </message>
    <message>
        <source>The moves are legal.</source>
        <translation>Les coups sont légaux.</translation>
    </message>
</context>
<context>
    <name>outflank::Hall</name>
    <message>
        <source>The first message must be a hello.</source>
        <translation>Le premier message doit être un hello.</translation>
    </message>
    <message>
        <source>A device’s id has 1 to 64 bytes.</source>
        <translation>L’identifiant d’un appareil fait de 1 à 64 octets.</translation>
    </message>
    <message>
        <source>This desk has no window in which to approve a code. Use the table’s link.</source>
        <translation>Ce bureau n’a pas de fenêtre pour approuver un code. Utilisez le lien de la table.</translation>
    </message>
    <message>
        <source>A log from device %1 was refused. %2</source>
        <translation>Un relevé de l’appareil %1 a été refusé. %2</translation>
    </message>
    <message>
        <source>The director did not let this device in.</source>
        <translation>Le directeur n’a pas admis cet appareil.</translation>
    </message>
</context>
<context>
    <name>outflank::HallLogs</name>
    <message>
        <source>The log is illegal at event %1: %2.</source>
        <translation>Le relevé est invalide à l’événement %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It was played with other rules or times than the event’s.</source>
        <translation>La partie a été jouée avec d’autres règles ou une autre cadence que celles du tournoi.</translation>
    </message>
    <message>
        <source>The score was set at the table, as an arbiter’s ruling.</source>
        <translation>Le score a été fixé à la table, sur décision d’arbitre.</translation>
    </message>
    <message>
        <source>The count is not what the moves give.</source>
        <translation>Le décompte ne correspond pas aux coups.</translation>
    </message>
    <message>
        <source>%1 was not recorded: %2</source>
        <translation>Résultat non enregistré (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Only the winner has confirmed it.</source>
        <translation>Seul le gagnant l’a confirmé.</translation>
    </message>
    <message>
        <source>The clock did not give out the colours as the event does. Check who won.</source>
        <translation>La pendule n’a pas attribué les couleurs comme le tournoi. Vérifiez qui a gagné.</translation>
    </message>
</context>
<context>
    <name>outflank::HallPage</name>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seul</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No longer shared. Linked clocks run on, and send their games when you share again.</source>
        <translation>Partage arrêté. Les pendules reliées continuent, et enverront leurs parties au prochain partage.</translation>
    </message>
    <message>
        <source>“%1” is not a port. The usual one is %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un port. Le port habituel est %2.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Cet ordinateur n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Shared on this computer only: no phone can reach it.</source>
        <translation>Partagé sur cet ordinateur seul&#xa0;: aucun téléphone n’y a accès.</translation>
    </message>
    <message>
        <source>Shared in the hall. Print the table cards next.</source>
        <translation>Partagé en salle. Imprimez maintenant les cartes de table.</translation>
    </message>
    <message>
        <source>Every table has confirmed the pause.</source>
        <translation>Toutes les tables ont confirmé la pause.</translation>
    </message>
    <message>
        <source>Tables that did not start: %1.</source>
        <translation>Tables qui n’ont pas démarré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tables that have not confirmed the pause: %1.</source>
        <translation>Tables qui n’ont pas confirmé la pause&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tables that did not resume: %1.</source>
        <translation>Tables qui n’ont pas repris&#xa0;: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This event was shared. Share it again, so that its tables can send their results.</source>
        <translation>Ce tournoi était partagé. Partagez-le de nouveau pour que ses tables envoient leurs résultats.</translation>
    </message>
    <message>
        <source>%1 If another event is shared, choose another port.</source>
        <translation>%1 Si un autre tournoi est partagé, choisissez un autre port.</translation>
    </message>
    <message>
        <source>No clock is linked at: %1.</source>
        <translation>Tables sans pendule reliée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The colours are not yet chosen at: %1.</source>
        <translation>Tables où les couleurs restent à choisir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The firewall’s settings did not open. Look for “firewall” in the system’s settings.</source>
        <translation>Les paramètres du pare-feu ne se sont pas ouverts. Cherchez «&#xa0;pare-feu&#xa0;» dans les paramètres du système.</translation>
    </message>
    <message>
        <source>Checked in from their own phones (%1): %2</source>
        <translation>Pointés depuis leur téléphone (%1)&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>outflank::HallServer</name>
    <message>
        <source>An event is being shared</source>
        <translation>Un tournoi est partagé</translation>
    </message>
</context>
<context>
    <name>outflank::HallTable</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Pas de partie</translation>
    </message>
    <message>
        <source>Use this device</source>
        <translation>Utiliser cet appareil</translation>
    </message>
    <message>
        <source>Go on there from the desk’s copy</source>
        <translation>Y reprendre la copie du bureau</translation>
    </message>
    <message>
        <source>Device %1 has this table.</source>
        <translation>L’appareil %1 tient cette table.</translation>
    </message>
    <message>
        <source>Device %1 has opened this table too.</source>
        <translation>L’appareil %1 a aussi ouvert cette table.</translation>
    </message>
    <message>
        <source>%1 Its own record: %2</source>
        <translation>%1 Son propre relevé&#xa0;: %2</translation>
    </message>
    <message>
        <source>Device %1 has typed this table’s code. Check that it shows these letters.</source>
        <translation>L’appareil %1 a saisi le code de cette table. Vérifiez qu’il affiche ces lettres.</translation>
    </message>
    <message>
        <source>Let it in</source>
        <translation>L’admettre</translation>
    </message>
    <message>
        <source>Table %1 has a new link. Its old card no longer works.</source>
        <translation>La table %1 a un nouveau lien. Son ancienne carte ne fonctionne plus.</translation>
    </message>
    <message>
        <source>The desk’s copy of the clock’s record: %1</source>
        <translation>Copie du relevé de la pendule, au bureau&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>outflank::Host</name>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 n’est pas un fichier.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n’existe pas.</translation>
    </message>
    <message>
        <source>Created “%1”</source>
        <translation>Tournoi «&#xa0;%1&#xa0;» créé</translation>
    </message>
    <message>
        <source>Restored from a backup</source>
        <translation>Restauré depuis une sauvegarde</translation>
    </message>
    <message>
        <source>From the phone of %1: %2</source>
        <translation>Reçu du téléphone de %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>outflank::HttpServer</name>
    <message>
        <source>Cannot share on %1, port %2: %3.</source>
        <translation>Impossible de partager sur %1, port %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>Cette page n’existe pas.</translation>
    </message>
</context>
<context>
    <name>outflank::JoinForm</name>
    <message>
        <source>Looking for the desk at %1…</source>
        <translation>Recherche du bureau à l’adresse %1…</translation>
    </message>
    <message>
        <source>Ask the director to let device %1 in at table %2.</source>
        <translation>Demandez au directeur d’admettre l’appareil %1 à la table %2.</translation>
    </message>
</context>
<context>
    <name>outflank::JournalPage</name>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation>d MMM HH:mm:ss</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Directeur</translation>
    </message>
    <message>
        <source>Assistant %1</source>
        <translation>Assistant %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
</context>
<context>
    <name>outflank::LineUps</name>
    <message>
        <source>Withdrawn</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Remplaçant</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Au repos</translation>
    </message>
</context>
<context>
    <name>outflank::LinkedDevices</name>
    <message>
        <source>That game belongs to another table.</source>
        <translation>Cette partie appartient à une autre table.</translation>
    </message>
    <message>
        <source>%1: device %2 has a record of its own, which ends %3.</source>
        <translation>%1&#xa0;: l’appareil %2 a son propre relevé, qui se termine par %3.</translation>
    </message>
</context>
<context>
    <name>outflank::LinkedTable</name>
    <message>
        <source>Linked table</source>
        <translation>Table reliée</translation>
    </message>
    <message>
        <source>Linked as %1</source>
        <translation>Appareil %1 relié</translation>
    </message>
    <message>
        <source>No link to the desk</source>
        <translation>Bureau injoignable</translation>
    </message>
    <message>
        <source>Table %1 · %2</source>
        <translation>Table %1 · %2</translation>
    </message>
    <message>
        <source>Looking for the desk at %1…</source>
        <translation>Recherche du bureau à l’adresse %1…</translation>
    </message>
    <message>
        <source>The desk does not have the result yet. Leave this clock open: it is sent by itself.</source>
        <translation>Le bureau n’a pas encore le résultat. Laissez cette pendule ouverte&#xa0;: l’envoi est automatique.</translation>
    </message>
</context>
<context>
    <name>outflank::LiveBoards</name>
    <message>
        <source>Not yet confirmed: %1</source>
        <translation>À confirmer&#xa0;: %1</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Sans signal</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The result waits for the director</source>
        <translation>Le résultat attend le directeur</translation>
    </message>
</context>
<context>
    <name>outflank::LiveFeed</name>
    <message>
        <source>Spectators can change nothing.</source>
        <translation>Les spectateurs ne peuvent rien modifier.</translation>
    </message>
</context>
<context>
    <name>outflank::OpenClocks</name>
    <message>
        <source>Publish the round before opening a clock.</source>
        <translation>Publiez la ronde avant d’ouvrir une pendule.</translation>
    </message>
    <message>
        <source>This game is on a linked table. Its details on the Hall page can move it here.</source>
        <translation>Cette partie est sur une table reliée. Pour la transférer ici, ouvrez ses détails à la page Salle.</translation>
    </message>
    <message>
        <source>This pairing was taken back or changed at the desk. Call the director.</source>
        <translation>Cet appariement a été annulé ou modifié au bureau. Appelez le directeur.</translation>
    </message>
    <message>
        <source>The event has no result for this game.</source>
        <translation>Le tournoi n’a pas de résultat pour cette partie.</translation>
    </message>
    <message>
        <source>The event has another result for this game: %1.</source>
        <translation>Le tournoi a un autre résultat pour cette partie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: the clock is running. Pause it or let the game finish first.</source>
        <translation>%1&#xa0;: la pendule tourne. Mettez-la en pause ou attendez la fin de la partie.</translation>
    </message>
    <message>
        <source>Some of the clocks’ logs could not be stored. Closing again gives them up.</source>
        <translation>Certains relevés des pendules n’ont pas pu être enregistrés. Si vous fermez à nouveau, ils seront perdus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The clock could not be opened. Start “Outflank Clock” from the computer’s menu.</source>
        <translation>La pendule n’a pas pu s’ouvrir. Lancez «&#xa0;Pendule Outflank&#xa0;» depuis le menu de l’ordinateur.</translation>
    </message>
</context>
<context>
    <name>outflank::PaperTranscript</name>
    <message>
        <source>The paper transcript is not saved: %1</source>
        <translation>La feuille de transcription n’est pas enregistrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose one to see what differs.</source>
        <translation>Choisissez-en une pour voir ce qui diffère.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>outflank::PersonLinks</name>
    <message>
        <source>Too many devices have this link open.</source>
        <translation>Trop d’appareils ont ouvert ce lien.</translation>
    </message>
    <message>
        <source>The desk is full just now.</source>
        <translation>Le bureau est saturé pour l’instant.</translation>
    </message>
    <message>
        <source>A device’s id has 1 to 64 bytes.</source>
        <translation>L’identifiant d’un appareil fait de 1 à 64 octets.</translation>
    </message>
    <message>
        <source>The first message must be a watch.</source>
        <translation>Le premier message doit être un watch.</translation>
    </message>
    <message>
        <source>Too much at once. Wait a moment, and try again.</source>
        <translation>Trop d’envois à la fois. Attendez un instant et réessayez.</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerCard</name>
    <message>
        <source>own points: the opponent withdrew</source>
        <translation>ses points&#xa0;: retrait de l’adversaire</translation>
    </message>
    <message>
        <source>own points: no game</source>
        <translation>ses points&#xa0;: pas de partie</translation>
    </message>
    <message>
        <source>Rank %1 · Points %2 · Discs %3</source>
        <translation>Rang %1 · Points %2 · Pions %3</translation>
    </message>
    <message>
        <source>%1 · Withdrawn</source>
        <translation>%1 · Retrait</translation>
    </message>
    <message>
        <source>With a coefficient of 0, the quotient is the plain total of discs.</source>
        <translation>Avec un coefficient de 0, le quotient est le simple total des pions.</translation>
    </message>
    <message>
        <source>Each round adds own discs + C × the opponent’s points. A round with no game, or against someone who has withdrawn, adds 32 + C × own points.</source>
        <translation>Chaque ronde ajoute ses pions + C × les points de l’adversaire. Une ronde sans partie, ou contre un joueur qui s’est retiré, ajoute 32 + C × ses propres points.</translation>
    </message>
    <message>
        <source>%1 C is 64/rounds, and the sum is rounded.</source>
        <translation>%1 C vaut 64 divisé par le nombre de rondes, et la somme est arrondie.</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Won, %1 discs</source>
        <translation>Victoire, %1 pions</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>%1 (by lot)</source>
        <translation>%1 (par tirage au sort)</translation>
    </message>
    <message>
        <source>%1 discs</source>
        <translation>%1 pions</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Discs + C × points</source>
        <translation>Pions + C × points</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Apport</translation>
    </message>
    <message>
        <source>Brightwell quotient</source>
        <translation>Quotient Brightwell</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Number (provisional)</source>
        <translation>Numéro (provisoire)</translation>
    </message>
    <message>
        <source>Federation number</source>
        <translation>Numéro de licence</translation>
    </message>
    <message>
        <source>Family name, Latin</source>
        <translation>Nom, lettres latines</translation>
    </message>
    <message>
        <source>Given name, Latin</source>
        <translation>Prénom, lettres lat.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>Année de naissance</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>Sexe (F ou M)</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Tags, for categories</source>
        <translation>Tags (catégories)</translation>
    </message>
    <message>
        <source>Always at table</source>
        <translation>Table fixe</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Town, for namesakes</source>
        <translation>Ville, pour les homonymes</translation>
    </message>
    <message>
        <source>Fee: %1. %2</source>
        <translation>Tarif&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Has paid</source>
        <translation>A payé</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerList</name>
    <message>
        <source>Withdrawn from round %1 on</source>
        <translation>Retrait dès la ronde %1</translation>
    </message>
    <message>
        <source>Out of the finals</source>
        <translation>Hors phase finale</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Not checked in</source>
        <translation>Non pointé</translation>
    </message>
    <message>
        <source>Always at table %1</source>
        <translation>Toujours à la table %1</translation>
    </message>
    <message>
        <source>Skips round %1</source>
        <translation>Saute la ronde %1</translation>
    </message>
    <message>
        <source>Skips rounds %1</source>
        <translation>Saute les rondes %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>Pointé</translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation>Tag&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 registered · %2 checked in</source>
        <translation>Inscrits&#xa0;: %1 · pointés&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 · %2 expected in round %3</source>
        <translation>%1 · attendus ronde %3&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fee not settled</source>
        <translation>Non réglé</translation>
    </message>
    <message>
        <source>Taken %1 · owed %2</source>
        <translation>Encaissé %1 · dû %2</translation>
    </message>
    <message>
        <source>In no team: choose Edit</source>
        <translation>Sans équipe&#xa0;: choisissez Modifier</translation>
    </message>
</context>
<context>
    <name>outflank::PlayerSearch</name>
    <message>
        <source>%1 lists no players.</source>
        <translation>%1 ne contient aucun joueur.</translation>
    </message>
    <message>
        <source>Loaded the federation’s list: %1 players</source>
        <translation>Liste fédérale chargée&#xa0;: %1 joueurs</translation>
    </message>
    <message>
        <source>gets a provisional number</source>
        <translation>reçoit un numéro provisoire</translation>
    </message>
    <message>
        <source>Add as new</source>
        <translation>Créer joueur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>Pointé</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>No player has the number %1.</source>
        <translation>Aucun joueur n’a le numéro %1.</translation>
    </message>
    <message>
        <source>Choose the player with ↓, then press Enter.</source>
        <translation>Choisissez le joueur avec ↓, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Enter adds “%1” as a new player.</source>
        <translation>Entrée ajoute « %1 » comme nouveau joueur.</translation>
    </message>
    <message>
        <source>Enter adds %1.</source>
        <translation>Entrée ajoute %1.</translation>
    </message>
    <message>
        <source>Enter opens the details of %1.</source>
        <translation>Entrée ouvre la fiche de %1.</translation>
    </message>
    <message>
        <source>Enter checks in %1.</source>
        <translation>Entrée pointe %1.</translation>
    </message>
    <message>
        <source>↓ chooses someone else.</source>
        <translation>↓ choisit quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Several players are called %1. Choose one.</source>
        <translation>Plusieurs joueurs s’appellent %1. Choisissez-en un.</translation>
    </message>
    <message>
        <source>%1 owes %2.</source>
        <translation>%1 doit %2.</translation>
    </message>
    <message>
        <source>%1 has paid %2 too much.</source>
        <translation>%1 a payé %2 de trop.</translation>
    </message>
</context>
<context>
    <name>outflank::PlayersPage</name>
    <message>
        <source>%1 holds an event or games, not a list of players. Use Open in the File menu.</source>
        <translation>%1 contient un tournoi ou des parties, pas une liste de joueurs. Utilisez Ouvrir dans le menu Fichier.</translation>
    </message>
</context>
<context>
    <name>outflank::Preferences</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>%1 first, %2 second</source>
        <translation>%1 d’abord, puis %2</translation>
    </message>
    <message>
        <source>Give the time a name.</source>
        <translation>Donnez un nom à la cadence.</translation>
    </message>
</context>
<context>
    <name>outflank::PrintPage</name>
    <message>
        <source>Whoever scans a table’s card can enter its result. Keep the cards on their tables.</source>
        <translation>Quiconque scanne la carte d’une table peut saisir son résultat. Laissez les cartes sur leurs tables.</translation>
    </message>
    <message>
        <source>Round %1 is still a draft. Publish it to print it.</source>
        <translation>La ronde %1 est encore un brouillon. Publiez-la pour l’imprimer.</translation>
    </message>
    <message>
        <source>%1 table cards</source>
        <translation>%1 cartes de table</translation>
    </message>
    <message>
        <source>The printer %1 did not take the pages. Save a PDF instead.</source>
        <translation>L’imprimante %1 n’a pas accepté les pages. Créez plutôt un PDF.</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>Envoyé à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Table cards</source>
        <translation>Cartes de table</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Games that are not reviewed yet, and are left out: %1. On the Review page, tick “Review every finished game”.</source>
        <translation>Parties pas encore analysées, donc omises&#xa0;: %1. À la page Analyse, cochez «&#xa0;Analyser chaque partie terminée&#xa0;».</translation>
    </message>
</context>
<context>
    <name>outflank::PrizesPage</name>
    <message>
        <source>%1 · players: %2 · prizes: %3</source>
        <translation>%1 · joueurs&#xa0;: %2 · prix&#xa0;: %3</translation>
    </message>
    <message>
        <source>Another program has changed the categories. Look again, then repeat the step.</source>
        <translation>Un autre programme a modifié les catégories. Vérifiez, puis recommencez.</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>New category</source>
        <translation>Nouvelle catégorie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Age from</source>
        <translation>Âge min.</translation>
    </message>
    <message>
        <source>Age up to</source>
        <translation>Âge max.</translation>
    </message>
    <message>
        <source>Rating from</source>
        <translation>Elo min.</translation>
    </message>
    <message>
        <source>Rating up to</source>
        <translation>Elo max.</translation>
    </message>
    <message>
        <source>Lowest grade</source>
        <translation>Grade min.</translation>
    </message>
    <message>
        <source>Highest grade</source>
        <translation>Grade max.</translation>
    </message>
    <message>
        <source>Gender (F or M)</source>
        <translation>Sexe (F ou M)</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
</context>
<context>
    <name>outflank::Projector</name>
    <message>
        <source>Top board</source>
        <translation>Première table</translation>
    </message>
    <message>
        <source>The projector is on</source>
        <translation>Le projecteur est allumé</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>Toutes divisions</translation>
    </message>
    <message>
        <source>The pairings will appear here</source>
        <translation>Les appariements s’afficheront ici</translation>
    </message>
    <message>
        <source>The standings will appear here</source>
        <translation>Le classement s’affichera ici</translation>
    </message>
    <message>
        <source>The bracket will appear here</source>
        <translation>Le tableau s’affichera ici</translation>
    </message>
    <message>
        <source>The next game will appear here</source>
        <translation>La prochaine partie s’affichera ici</translation>
    </message>
    <message>
        <source>The podium will appear here</source>
        <translation>Le podium s’affichera ici</translation>
    </message>
    <message>
        <source>Shown %1 s late.</source>
        <translation>En différé de %1 s.</translation>
    </message>
    <message>
        <source>Everything in turn</source>
        <translation>Tout, tour à tour</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Live board</source>
        <translation>Partie en direct</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
</context>
<context>
    <name>outflank::PublishPage</name>
    <message>
        <source>Show everyone by initials</source>
        <translation>Initiales seules pour tous</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Players who are so marked: %1</source>
        <translation>Joueurs ainsi marqués&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot write the preview in %1: %2.</source>
        <translation>Impossible d’écrire l’aperçu dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No browser opened. Open this file in one before you publish: %1</source>
        <translation>Aucun navigateur ne s’est ouvert. Ouvrez-y ce fichier avant de publier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Look at the preview first.</source>
        <translation>Regardez d’abord l’aperçu.</translation>
    </message>
    <message>
        <source>This event is open at another desk. Publish it from there.</source>
        <translation>Ce tournoi est ouvert à un autre bureau. Publiez-le de là-bas.</translation>
    </message>
    <message>
        <source>Begin the address with sftp://, ftps:// or, for WebDAV, https://. Your host says which it offers.</source>
        <translation>Commencez l’adresse par sftp://, ftps:// ou, pour WebDAV, https://. Votre hébergeur dit lequel il propose.</translation>
    </message>
    <message>
        <source>Choose a folder, or type its whole path.</source>
        <translation>Choisissez un dossier, ou tapez son chemin complet.</translation>
    </message>
    <message>
        <source>There is no key file %1.</source>
        <translation>Le fichier de clé %1 n’existe pas.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>✓ The site is up to date. Last sent at %1.</source>
        <translation>✓ Le site est à jour. Dernier envoi à %1.</translation>
    </message>
    <message>
        <source>The site stands as it was at %1. Outflank keeps trying, and catches up by itself.</source>
        <translation>Le site en est resté à %1. Outflank réessaie et rattrapera son retard tout seul.</translation>
    </message>
    <message>
        <source>The site has not been sent yet. Outflank keeps trying.</source>
        <translation>Le site n’a pas encore été envoyé. Outflank réessaie.</translation>
    </message>
    <message>
        <source>Not publishing.</source>
        <translation>Pas de publication en cours.</translation>
    </message>
    <message>
        <source>Nothing is published until you have seen the preview.</source>
        <translation>Rien n’est publié tant que vous n’avez pas vu l’aperçu.</translation>
    </message>
    <message>
        <source>sending</source>
        <translation>envoi</translation>
    </message>
    <message>
        <source>live</source>
        <translation>en ligne</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>attente</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>arrêt</translation>
    </message>
    <message>
        <source>This computer has no keychain that takes the password, so you will be asked for it next time.</source>
        <translation>Cet ordinateur n’a pas de trousseau qui accepte le mot de passe&#xa0;; il vous sera redemandé.</translation>
    </message>
    <message>
        <source>This event was being published. Its site is not updated until you start that again.</source>
        <translation>Ce tournoi était en cours de publication. Son site n’est plus mis à jour tant que vous ne la relancez pas.</translation>
    </message>
    <message>
        <source>The site cannot be updated just now. Carry on: it catches up by itself.</source>
        <translation>Le site ne peut pas être mis à jour pour l’instant. Continuez&#xa0;: il rattrapera son retard tout seul.</translation>
    </message>
    <message>
        <source>Publishing has stopped, and needs you.</source>
        <translation>La publication est arrêtée et vous attend.</translation>
    </message>
    <message>
        <source>That is the public half of the key. Choose the file of the same name without .pub.</source>
        <translation>C’est la moitié publique de la clé. Choisissez le fichier du même nom sans .pub.</translation>
    </message>
</context>
<context>
    <name>outflank::RatingForm</name>
    <message>
        <source>several on the list have this name</source>
        <translation>ce nom figure plusieurs fois sur la liste</translation>
    </message>
    <message>
        <source>this name is listed under %1</source>
        <translation>ce nom figure sous %1</translation>
    </message>
    <message>
        <source>the number belongs to %1</source>
        <translation>ce numéro appartient à %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Use listed %1</source>
        <translation>Prendre %1 (liste)</translation>
    </message>
    <message>
        <source>Use free %1</source>
        <translation>Prendre %1 (libre)</translation>
    </message>
    <message>
        <source>Every player has a number and a Latin spelling.</source>
        <translation>Chaque joueur a un numéro et une graphie latine.</translation>
    </message>
    <message>
        <source>A player with a country is offered a free number.</source>
        <translation>Un numéro libre est proposé à tout joueur qui a un pays.</translation>
    </message>
    <message>
        <source>Players whom the federation would reject: %1. %2</source>
        <translation>Joueurs que la fédération refuserait&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>another player here has this name</source>
        <translation>un autre joueur ici porte ce nom</translation>
    </message>
    <message>
        <source>The federation’s list would offer their numbers.</source>
        <translation>La liste de la fédération proposerait leurs numéros.</translation>
    </message>
    <message>
        <source>listed as %1</source>
        <translation>inscrit comme %1</translation>
    </message>
    <message>
        <source>number neither listed nor new</source>
        <translation>numéro ni listé ni nouveau</translation>
    </message>
    <message>
        <source>this name was given %1 before</source>
        <translation>ce nom a déjà reçu le %1</translation>
    </message>
    <message>
        <source>this country has no free number left</source>
        <translation>plus de numéro libre pour ce pays</translation>
    </message>
    <message>
        <source>marked new, but the list has this name</source>
        <translation>noté nouveau, mais ce nom est sur la liste</translation>
    </message>
    <message>
        <source>spell the name first: it may be on the list</source>
        <translation>écrivez d’abord le nom : il est peut-être sur la liste</translation>
    </message>
</context>
<context>
    <name>outflank::Replay</name>
    <message>
        <source>%1’s flag falls</source>
        <translation>%1&#xa0;: chute du drapeau</translation>
    </message>
    <message>
        <source>Move %1 · %2 · %3</source>
        <translation>Coup %1 · %2 · %3</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>partie finie</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>trait à %1</translation>
    </message>
    <message>
        <source>Variation from move %1: %2. This is not the game that was played.</source>
        <translation>Variante à partir du coup %1&#xa0;: %2. Ce n’est pas la partie jouée.</translation>
    </message>
    <message>
        <source>Stable discs: Black %1, White %2</source>
        <translation>Pions définitifs&#xa0;: Noir %1, Blanc %2</translation>
    </message>
    <message>
        <source>On the clock</source>
        <translation>À la pendule</translation>
    </message>
</context>
<context>
    <name>outflank::ReviewBacklog</name>
    <message>
        <source>The review is not saved: %1</source>
        <translation>L’analyse n’est pas enregistrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>All are reviewed.</source>
        <translation>Toutes sont analysées.</translation>
    </message>
    <message>
        <source>Not reviewed yet: %1</source>
        <translation>Pas encore analysées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>outflank::ReviewPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Discs lost: %1</source>
        <translation>Pions perdus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who had Black? Until that is known, the game is in nobody’s report.</source>
        <translation>Qui avait Noir&#xa0;? Tant qu’on l’ignore, la partie ne figure dans aucun bilan.</translation>
    </message>
    <message>
        <source>These moves do not give the recorded result, so the game is in nobody’s report. Correct the moves or the result.</source>
        <translation>Ces coups ne donnent pas le résultat enregistré&#xa0;: la partie ne figure dans aucun bilan. Corrigez les coups ou le résultat.</translation>
    </message>
</context>
<context>
    <name>outflank::RoundsPage</name>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>%1 (set by the director)</source>
        <translation>%1 (choix du directeur)</translation>
    </message>
    <message>
        <source>%1 of %2 results in</source>
        <translation>Résultats&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Bye, set by the director: %1</source>
        <translation>Exempt, choisi par le directeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bye: %1</source>
        <translation>Exempt&#xa0;: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Skipping: %1</source>
        <translation>Absents&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 came late and %2 has the bye. They can still play round %3.</source>
        <translation>%1 arrive en retard et %2 n’a pas d’adversaire. Ils peuvent encore jouer la ronde %3.</translation>
    </message>
    <message>
        <source>%1 and %2 came late. They can still play round %3.</source>
        <translation>%1 et %2 arrivent en retard. Ils peuvent encore jouer la ronde %3.</translation>
    </message>
    <message>
        <source>That table is in %1. Enter goes there.</source>
        <translation>Cette table est dans %1. Entrée y mène.</translation>
    </message>
    <message>
        <source>Teams with no match: %1</source>
        <translation>Équipes sans match&#xa0;: %1</translation>
    </message>
    <message>
        <source>Win a board with no opponent: %1</source>
        <translation>Gagnent un plateau sans adversaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” was not recorded. Press Esc, and type the table’s number first.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré. Appuyez sur Échap, puis tapez d’abord le numéro de la table.</translation>
    </message>
    <message>
        <source>There is no game at table %1. Press Esc to start again.</source>
        <translation>Il n’y a pas de partie à la table %1. Appuyez sur Échap pour recommencer.</translation>
    </message>
    <message>
        <source>“%1” does not find one player’s game. Press Esc to start again.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas la partie d’un seul joueur. Appuyez sur Échap pour recommencer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>outflank::RulesForm</name>
    <message>
        <source>“%1” is not a length of time. Write minutes and seconds, such as 2:00.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée. Écrivez les minutes et les secondes, comme 2:00.</translation>
    </message>
    <message>
        <source>A win by forfeit scores 33 to 64 discs, not “%1”.</source>
        <translation>Un gain au temps, par abandon ou sur faute vaut de 33 à 64 pions, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A win by no-show scores 0 to 64 discs, not “%1”.</source>
        <translation>Un gain par forfait vaut de 0 à 64 pions, pas «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>outflank::ScreenChoice</name>
    <message>
        <source>In a window</source>
        <translation>Dans une fenêtre</translation>
    </message>
    <message>
        <source>Fill the main screen</source>
        <translation>Sur tout l’écran principal</translation>
    </message>
    <message>
        <source>Fill screen %1 (%2×%3)</source>
        <translation>Sur tout l’écran %1 (%2×%3)</translation>
    </message>
</context>
<context>
    <name>outflank::SeasonPage</name>
    <message>
        <source>An older copy of another event here</source>
        <translation>Ancienne copie d’un autre tournoi de la liste</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 sur %2 · %3</translation>
    </message>
    <message>
        <source>Season table</source>
        <translation>Classement saison</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Tous tournois</translation>
    </message>
    <message>
        <source>Rank, points</source>
        <translation>Rang, points</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Won – drawn – lost</source>
        <translation>Gains – nulles – pertes</translation>
    </message>
</context>
<context>
    <name>outflank::Seat</name>
    <message>
        <source>Press here, or your Shift key, to start</source>
        <translation>Appuyez ici, ou sur votre touche Maj, pour démarrer</translation>
    </message>
</context>
<context>
    <name>outflank::ServerThread</name>
    <message>
        <source>Too many devices have this table open.</source>
        <translation>Trop d’appareils ont ouvert cette table.</translation>
    </message>
    <message>
        <source>The desk is full just now.</source>
        <translation>Le bureau est saturé pour l’instant.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a little, or scan the card.</source>
        <translation>Trop de codes erronés. Patientez un peu, ou scannez la carte.</translation>
    </message>
    <message>
        <source>No table has that code.</source>
        <translation>Aucune table n’a ce code.</translation>
    </message>
</context>
<context>
    <name>outflank::SetupForm</name>
    <message>
        <source>The game has begun.</source>
        <translation>La partie a commencé.</translation>
    </message>
</context>
<context>
    <name>outflank::StandAloneTable</name>
    <message>
        <source>Give the code on the table’s card as well, or the table’s whole link.</source>
        <translation>Donnez aussi le code de la carte de table, ou le lien complet de la table.</translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>Partie illisible</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
</context>
<context>
    <name>outflank::StandingsPage</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Points of all players</source>
        <translation>Points de tous les joueurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Country, club</source>
        <translation>Pays, club</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>outflank::Table</name>
    <message>
        <source>A game clock is open</source>
        <translation>Une pendule est ouverte</translation>
    </message>
</context>
<context>
    <name>outflank::Workspace</name>
    <message>
        <source>Pairing %1 players…</source>
        <translation>Appariement de %1 joueurs…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Annulé. Rien n’a changé.</translation>
    </message>
    <message>
        <source>The other desk has closed this event. You can work on it here now.</source>
        <translation>L’autre bureau a fermé ce tournoi. Vous pouvez maintenant y travailler ici.</translation>
    </message>
    <message>
        <source>No event is open.</source>
        <translation>Aucun tournoi n’est ouvert.</translation>
    </message>
    <message>
        <source>Not possible here: this event is open at another desk.</source>
        <translation>Impossible ici&#xa0;: ce tournoi est ouvert à un autre bureau.</translation>
    </message>
    <message>
        <source>Changes can be saved again. Repeat any step that was refused.</source>
        <translation>L’enregistrement fonctionne de nouveau. Refaites toute action refusée.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
</context>
</TS>
