<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BrowserLink</name>
    <message>
        <source>The desk does not have the result yet. Keep this page open: it is sent by itself.</source>
        <translation>Le bureau n’a pas encore le résultat. Laissez cette page ouverte&#xa0;: l’envoi est automatique.</translation>
    </message>
</context>
<context>
    <name>BrowserTable</name>
    <message>
        <source>Press here to start</source>
        <translation>Appuyez ici pour démarrer</translation>
    </message>
</context>
<context>
    <name>FieldReader</name>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>a square from a1 to h8</source>
        <translation>une case de a1 à h8</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be %3.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», mais doit être %3.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bullet</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Championnat du monde</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japon</translation>
    </message>
    <message>
        <source>Standard start</source>
        <translation>Départ standard</translation>
    </message>
    <message>
        <source>Swapped diagonal</source>
        <translation>Diagonale inversée</translation>
    </message>
    <message>
        <source>Classic Reversi</source>
        <translation>Reversi classique</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 a perdu</translation>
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
        <source>%1 did not appear</source>
        <translation>%1 est forfait</translation>
    </message>
    <message>
        <source>%1 lost by the arbiter’s ruling</source>
        <translation>%1 a perdu sur décision de l’arbitre</translation>
    </message>
    <message>
        <source>Draw, %1</source>
        <translation>Nulle, %1</translation>
    </message>
    <message>
        <source>Both lose, %1</source>
        <translation>Double défaite, %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gagne %2</translation>
    </message>
    <message>
        <source>“%1” is not a square</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case</translation>
    </message>
    <message>
        <source>%1 is occupied</source>
        <translation>la case %1 est occupée</translation>
    </message>
    <message>
        <source>%1 flips nothing</source>
        <translation>%1 ne retourne rien</translation>
    </message>
    <message>
        <source>%1 is outside the centre, which must be filled first</source>
        <translation>%1 est hors du centre, qu’il faut remplir d’abord</translation>
    </message>
    <message>
        <source>%1 comes after the end of the game</source>
        <translation>%1 vient après la fin de la partie</translation>
    </message>
    <message>
        <source>Move %1: %2.</source>
        <translation>Coup %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write 20:00, 3:00+2 (increment), 1:00d10 (delay) or 10:00y30 (byo-yomi).</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une cadence. Écrivez 20:00, 3:00+2 (incrément), 1:00d10 (délai) ou 10:00y30 (byo-yomi).</translation>
    </message>
</context>
<context>
    <name>HallMessages</name>
    <message>
        <source>The message is not a JSON object.</source>
        <translation>Le message n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The message is not of version %1. Desk and table need the same version of Outflank.</source>
        <translation>Le message n’est pas en version %1. Le bureau et la table doivent avoir la même version d’Outflank.</translation>
    </message>
    <message>
        <source>The message is of no known type.</source>
        <translation>Le message est d’un type inconnu.</translation>
    </message>
    <message>
        <source>The message is malformed: %1</source>
        <translation>Le message est mal formé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HiddenDiscText</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Who hides the disc?</source>
        <translation>Qui cache le pion&#xa0;?</translation>
    </message>
    <message>
        <source>%1, hide the disc</source>
        <translation>%1, cachez le pion</translation>
    </message>
    <message>
        <source>%1, which side is up?</source>
        <translation>%1, quelle face est dessus&#xa0;?</translation>
    </message>
    <message>
        <source>Who chose the colour?</source>
        <translation>Qui a choisi sa couleur&#xa0;?</translation>
    </message>
    <message>
        <source>%1, which do you take?</source>
        <translation>%1, que prenez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>%1, which colour do you play?</source>
        <translation>%1, quelle couleur jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>%1 wins a draw.</source>
        <translation>%1 gagne en cas de nulle.</translation>
    </message>
    <message>
        <source>The other player wins a draw.</source>
        <translation>L’autre joueur gagne en cas de nulle.</translation>
    </message>
    <message>
        <source>%1 was up, so %2 guessed wrong.</source>
        <translation>C’était %1&#xa0;: %2 n’a pas deviné.</translation>
    </message>
    <message>
        <source>%1 was up, so %2 guessed right.</source>
        <translation>C’était %1&#xa0;: %2 a deviné.</translation>
    </message>
    <message>
        <source>%1 has hidden the disc.</source>
        <translation>%1 a caché le pion.</translation>
    </message>
    <message>
        <source>Choose the side that is up, while %1 looks away.</source>
        <translation>Choisissez la face du dessus pendant que %1 regarde ailleurs.</translation>
    </message>
    <message>
        <source>The higher grade hides it, or else the elder. The other guesses.</source>
        <translation>Le plus gradé le cache, ou à défaut le plus âgé. L’autre devine.</translation>
    </message>
    <message>
        <source>%1 hides it</source>
        <translation>%1 le cache</translation>
    </message>
    <message>
        <source>%1 side up</source>
        <translation>Face %1 dessus</translation>
    </message>
    <message>
        <source>I guess %1</source>
        <translation>Je dis %1</translation>
    </message>
    <message>
        <source>We used a real disc</source>
        <translation>Nous avons utilisé un vrai pion</translation>
    </message>
    <message>
        <source>I play %1</source>
        <translation>Je joue %1</translation>
    </message>
    <message>
        <source>%1 chose</source>
        <translation>%1 a choisi</translation>
    </message>
    <message>
        <source>The choice of colour</source>
        <translation>Le choix de la couleur</translation>
    </message>
    <message>
        <source>The win at 32–32</source>
        <translation>La victoire à 32–32</translation>
    </message>
    <message>
        <source>%1 chose %2.</source>
        <translation>%1 a choisi %2.</translation>
    </message>
    <message>
        <source>Player %1 is to hide the disc</source>
        <translation>Le joueur %1 cachera le pion</translation>
    </message>
    <message>
        <source>The disc is hidden</source>
        <translation>Le pion est caché</translation>
    </message>
    <message>
        <source>The guess is %1</source>
        <translation>Face annoncée&#xa0;: %1</translation>
    </message>
    <message>
        <source>A real disc was used</source>
        <translation>Un vrai pion a servi</translation>
    </message>
    <message>
        <source>Player %1 has the choice of colour</source>
        <translation>Le joueur %1 a le choix de la couleur</translation>
    </message>
    <message>
        <source>The choice is %1</source>
        <translation>Couleur choisie&#xa0;: %1</translation>
    </message>
    <message>
        <source>A step of the hidden disc is taken back</source>
        <translation>Une étape du pion caché est annulée</translation>
    </message>
</context>
<context>
    <name>LogJson</name>
    <message>
        <source>“opening” is a finished game.</source>
        <translation>«&#xa0;opening&#xa0;» est une partie terminée.</translation>
    </message>
    <message>
        <source>In “opening”: %1</source>
        <translation>Dans «&#xa0;opening&#xa0;»&#xa0;: %1</translation>
    </message>
    <message>
        <source>“illegal_move” is “%1”, but must be loss or refuse.</source>
        <translation>«&#xa0;illegal_move&#xa0;» vaut «&#xa0;%1&#xa0;», mais doit être loss ou refuse.</translation>
    </message>
    <message>
        <source>A game log has at most %1 events.</source>
        <translation>Un relevé de partie contient au plus %1 événements.</translation>
    </message>
    <message>
        <source>Time goes back, from %1 to %2.</source>
        <translation>Le temps recule, de %1 à %2.</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>événement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“until” is %1, which is before the last event.</source>
        <translation>«&#xa0;until&#xa0;» vaut %1, ce qui précède le dernier événement.</translation>
    </message>
    <message>
        <source>“events” must be a list.</source>
        <translation>«&#xa0;events&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>“events” is missing.</source>
        <translation>Il manque «&#xa0;events&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Linked as %1</source>
        <translation>Appareil %1 relié</translation>
    </message>
    <message>
        <source>No link to the desk</source>
        <translation>Bureau injoignable</translation>
    </message>
    <message>
        <source>%1’s clock</source>
        <translation>Pendule&#xa0;: %1</translation>
    </message>
    <message>
        <source>A draw is won by</source>
        <translation>Gagne en cas de nulle</translation>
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
        <source>Arbiter called</source>
        <translation>Arbitre appelé</translation>
    </message>
    <message>
        <source>Erase last move</source>
        <translation>Effacer le coup</translation>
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
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Looking for the desk…</source>
        <translation>Recherche du bureau…</translation>
    </message>
    <message>
        <source>Ask the director to let device %1 in at table %2.</source>
        <translation>Demandez au directeur d’admettre l’appareil %1 à la table %2.</translation>
    </message>
    <message>
        <source>Use this device as a table’s clock</source>
        <translation>Utiliser cet appareil comme pendule</translation>
    </message>
    <message>
        <source>The code on the table’s card</source>
        <translation>Le code de la carte de table</translation>
    </message>
    <message>
        <source>Ask the desk</source>
        <translation>Demander l’accès</translation>
    </message>
    <message>
        <source>This browser cannot store the game. Do not reload the page.</source>
        <translation>Ce navigateur ne peut pas enregistrer la partie. Ne rechargez pas la page.</translation>
    </message>
    <message>
        <source>The result goes to the event once it is confirmed.</source>
        <translation>Le résultat est transmis au tournoi une fois confirmé.</translation>
    </message>
    <message>
        <source>The game cannot be read: %1</source>
        <translation>La partie est illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Find my table</source>
        <translation>Trouver ma table</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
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
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Live boards</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Nobody of that name is in this list.</source>
        <translation>Personne de ce nom dans cette liste.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>No link to the desk. This page may be out of date.</source>
        <translation>Bureau injoignable. Cette page n’est peut-être plus à jour.</translation>
    </message>
    <message>
        <source>This table is open in another tab</source>
        <translation>Cette table est ouverte dans un autre onglet</translation>
    </message>
    <message>
        <source>Use this tab</source>
        <translation>Utiliser cet onglet</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>Count after playing out</source>
        <translation>Décompte, partie jouée au bout</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>Décompte final</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Finir la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Arbiter</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Spare desk</source>
        <translation>Bureau de secours</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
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
        <source>Played out…</source>
        <translation>Jouée au bout…</translation>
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
        <source>Next game: %1</source>
        <translation>Partie suivante&#xa0;: %1</translation>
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
        <source>See the board</source>
        <translation>Voir l’othellier</translation>
    </message>
    <message>
        <source>Call not sent yet</source>
        <translation>Appel non transmis</translation>
    </message>
    <message>
        <source>Call the arbiter</source>
        <translation>Appeler l’arbitre</translation>
    </message>
    <message>
        <source>Spare desk…</source>
        <translation>Bureau de secours…</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverser côtés</translation>
    </message>
    <message>
        <source>Turn the far half round</source>
        <translation>Retourner la moitié d’en face</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>Voir les coups légaux</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>If the screen goes dark during a game, set the phone’s auto-lock to never.</source>
        <translation>Si l’écran s’éteint en cours de partie, désactivez le verrouillage automatique du téléphone.</translation>
    </message>
    <message>
        <source>Only if the director has moved to another computer. The desk is now at %1.</source>
        <translation>Seulement si le directeur a changé d’ordinateur. Adresse actuelle du bureau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The spare desk’s address</source>
        <translation>Adresse du bureau de secours</translation>
    </message>
    <message>
        <source>Use this desk</source>
        <translation>Utiliser ce bureau</translation>
    </message>
    <message>
        <source>“%1” is not a desk’s address, such as 192.168.1.20:8642.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse de bureau, comme 192.168.1.20:8642.</translation>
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
        <source>Record this</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>Minutes et secondes</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Joueur</translation>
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
        <source>Offender</source>
        <translation>Fautif</translation>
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
        <source>The board and both times go back to the start. The desk keeps the game so far.</source>
        <translation>L’othellier et les deux temps reviennent au départ. Le bureau conserve ce qui a été joué.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Kind of foul</source>
        <translation>Type de faute</translation>
    </message>
    <message>
        <source>%1’s discs</source>
        <translation>Pions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Table %1 – Outflank</source>
        <translation>Table %1 – Outflank</translation>
    </message>
    <message>
        <source>The clock could not be loaded (%1). Reload the page, or try another browser.</source>
        <translation>La pendule n’a pas pu être chargée (%1). Rechargez la page ou essayez un autre navigateur.</translation>
    </message>
    <message>
        <source>Correct the count…</source>
        <translation>Corriger le décompte…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.</source>
        <translation>Le gagnant peut s’arrêter à tout moment. Saisissez les pions des deux camps&#xa0;; les cases vides reviennent au perdant.</translation>
    </message>
    <message>
        <source>All divisions</source>
        <translation>Toutes divisions</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>Changer les couleurs</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Type the discs on the board. On a full board one number is enough; with empty squares, give both.</source>
        <translation>Saisissez le nombre de pions. Si l’othellier est plein, un seul nombre suffit&#xa0;; s’il reste des cases vides, donnez les deux.</translation>
    </message>
    <message>
        <source>with moves</source>
        <translation>avec les coups</translation>
    </message>
    <message>
        <source>On now</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>Parties à afficher</translation>
    </message>
    <message>
        <source>Only this table</source>
        <translation>Cette table seule</translation>
    </message>
    <message>
        <source>There is no game here.</source>
        <translation>Il n’y a pas de partie ici.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>Take back the check-in of %1</source>
        <translation>Annuler le pointage de %1</translation>
    </message>
    <message>
        <source>Check in %1</source>
        <translation>Pointer %1</translation>
    </message>
    <message>
        <source>%1 is not checked in.</source>
        <translation>Pointage annulé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is checked in.</source>
        <translation>Pointage fait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Everyone is checked in.</source>
        <translation>Tout le monde est pointé.</translation>
    </message>
    <message>
        <source>Find a player</source>
        <translation>Chercher un joueur</translation>
    </message>
    <message>
        <source>And %1 more. Type more of the name.</source>
        <translation>Et %1 de plus. Précisez le nom.</translation>
    </message>
    <message>
        <source>Assistant %1</source>
        <translation>Assistant %1</translation>
    </message>
    <message>
        <source>Check-in</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Nothing was sent. Try again once the link is back.</source>
        <translation>Rien n’a été envoyé. Réessayez au retour de la liaison.</translation>
    </message>
    <message>
        <source>The link broke before the desk answered. Once it is back, see whether this has arrived.</source>
        <translation>La liaison a été coupée avant la réponse du bureau. À son retour, vérifiez que l’envoi est arrivé.</translation>
    </message>
    <message>
        <source>%1 wins at 32–32</source>
        <translation>%1 gagne à 32–32</translation>
    </message>
    <message>
        <source>The discs were counted</source>
        <translation>Au compte des pions</translation>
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
        <source>%1 did not appear</source>
        <translation>%1 est forfait</translation>
    </message>
    <message>
        <source>Neither appeared</source>
        <translation>Double forfait</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1 (Noir)</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1 (Blanc)</translation>
    </message>
    <message>
        <source>Discs of %1, if they are counted</source>
        <translation>Pions de %1, s’ils sont comptés</translation>
    </message>
    <message>
        <source>Discs of %1</source>
        <translation>Pions de %1</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>The moves. To add only these, leave the discs empty.</source>
        <translation>Les coups. Pour n’ajouter qu’eux, laissez les pions vides.</translation>
    </message>
    <message>
        <source>The moves, if you have them</source>
        <translation>Les coups, si vous les avez</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>Êtes-vous %1&#xa0;?</translation>
    </message>
    <message>
        <source>This phone can take only one name, and the director sees which.</source>
        <translation>Ce téléphone ne peut prendre qu’un nom, et le directeur voit lequel.</translation>
    </message>
    <message>
        <source>This browser cannot remember you. Do not reload the page.</source>
        <translation>Ce navigateur ne peut pas se souvenir de vous. Ne rechargez pas la page.</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui êtes-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The desk has been given two different results for this game. The director decides.</source>
        <translation>Le bureau a reçu deux résultats différents pour cette partie. Le directeur tranchera.</translation>
    </message>
    <message>
        <source>The director did not accept your report.</source>
        <translation>Le directeur n’a pas validé votre déclaration.</translation>
    </message>
    <message>
        <source>Your report counts once the director accepts it.</source>
        <translation>Votre déclaration comptera une fois validée par le directeur.</translation>
    </message>
    <message>
        <source>Report the score</source>
        <translation>Déclarer le score</translation>
    </message>
    <message>
        <source>You are checked in. Your games will appear here.</source>
        <translation>Votre pointage est fait. Vos parties s’afficheront ici.</translation>
    </message>
    <message>
        <source>You are not checked in. Go to the desk.</source>
        <translation>Votre pointage n’est pas fait. Allez au bureau.</translation>
    </message>
    <message>
        <source>The desk knows this phone as %1.</source>
        <translation>Pour le bureau, ce téléphone est %1.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>This game could not be loaded. Open it again from the results.</source>
        <translation>Cette partie n’a pas pu être chargée. Rouvrez-la depuis les résultats.</translation>
    </message>
    <message>
        <source>This part appears when the link is back.</source>
        <translation>Cette partie de la page paraîtra au retour de la connexion.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Check in or report</source>
        <translation>Pointage, score</translation>
    </message>
    <message>
        <source>To start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>To end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>%1 and %2. It is not known who had Black.</source>
        <translation>%1 et %2. On ne sait pas qui avait Noir.</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>Coup %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Avant le premier coup</translation>
    </message>
    <message>
        <source>Last change: %1</source>
        <translation>Dernière mise à jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>The site cannot be reached. This page may be out of date.</source>
        <translation>Le site est injoignable. Cette page n’est peut-être plus à jour.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Type a paper transcript…</source>
        <translation>Saisir une feuille…</translation>
    </message>
    <message>
        <source>Type the numbers row by row, with a 0 before 1 to 9. Leave open what cannot be read.</source>
        <translation>Tapez les numéros ligne par ligne, avec un 0 devant 1 à 9. Laissez vide ce qui est illisible.</translation>
    </message>
    <message>
        <source>Use these moves</source>
        <translation>Prendre ces coups</translation>
    </message>
    <message>
        <source>Find the game</source>
        <translation>Trouver la partie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>About level</source>
        <translation>À peu près égal</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>Noir %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>Blanc %1</translation>
    </message>
    <message>
        <source>This move: %1. Better was %2</source>
        <translation>Ce coup&#xa0;: %1. Mieux valait %2</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Above the line Black leads, below it White. Pale bars and ≈ are estimates.</source>
        <translation>Au-dessus de la ligne Noir mène, au-dessous Blanc. Les barres pâles et ≈ sont des estimations.</translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>Give each side’s discs as a number.</source>
        <translation>Donnez le nombre de pions de chaque camp.</translation>
    </message>
    <message>
        <source>Give the time as minutes and seconds, such as 1:00 or 0:30.</source>
        <translation>Donnez le temps en minutes et secondes, comme 1:00 ou 0:30.</translation>
    </message>
    <message>
        <source>No game ends with so few discs on the board.</source>
        <translation>Aucune partie ne finit avec si peu de pions sur l’othellier.</translation>
    </message>
    <message>
        <source>Give the reason for this score.</source>
        <translation>Donnez le motif de ce score.</translation>
    </message>
    <message>
        <source>The discs and the winner disagree. The winner decides the point.</source>
        <translation>Les pions et le vainqueur ne concordent pas. Le point va au vainqueur indiqué.</translation>
    </message>
    <message>
        <source>The transcript stops after move %1, before the end, so the count cannot be checked.</source>
        <translation>La transcription s’arrête au coup %1, avant la fin&#xa0;: le décompte ne peut pas être vérifié.</translation>
    </message>
    <message>
        <source>The transcript gives %1. Count again.</source>
        <translation>La transcription donne %1. Recomptez.</translation>
    </message>
    <message>
        <source>The result is confirmed, so it cannot be taken back. Score or Restart can replace it.</source>
        <translation>Le résultat est confirmé et ne peut plus être annulé. Score ou Rejouer permet de le remplacer.</translation>
    </message>
    <message>
        <source>A result that the desk has recorded stands until the director changes it.</source>
        <translation>Un résultat enregistré au bureau vaut tant que le directeur ne le change pas.</translation>
    </message>
</context>
<context>
    <name>RulingText</name>
    <message>
        <source>Wrong flip</source>
        <translation>Mal retourné</translation>
    </message>
    <message>
        <source>Illegal square</source>
        <translation>Case illégale</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>Hors tour</translation>
    </message>
    <message>
        <source>Illegal pass</source>
        <translation>Passe illégale</translation>
    </message>
    <message>
        <source>Two hands</source>
        <translation>Deux mains</translation>
    </message>
    <message>
        <source>Obstruction</source>
        <translation>Obstruction</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>%1, a draw</source>
        <translation>%1, partie nulle</translation>
    </message>
    <message>
        <source>%1, a loss for both</source>
        <translation>%1, double défaite</translation>
    </message>
    <message>
        <source>%1 holds the right to win a draw.</source>
        <translation>%1 gagne en cas de nulle.</translation>
    </message>
    <message>
        <source>The empty square goes to %1.</source>
        <translation>La case vide revient à %1.</translation>
    </message>
    <message>
        <source>The %1 empty squares go to %2.</source>
        <translation>Les %1 cases vides reviennent à %2.</translation>
    </message>
    <message>
        <source>The board gave %1 %2 and %3 %4.</source>
        <translation>Sur l’othellier, %1 a %2 et %3 a %4.</translation>
    </message>
    <message>
        <source>The score is %1.</source>
        <translation>Le score est de %1.</translation>
    </message>
    <message>
        <source>%1. The board gave %2 %3; the score is %4.</source>
        <translation>%1. Sur l’othellier, %2 a %3&#xa0;; le score est de %4.</translation>
    </message>
    <message>
        <source>%1, and the extra time ran out as well. The score is %2.</source>
        <translation>%1, et le temps supplémentaire est lui aussi écoulé. Le score est de %2.</translation>
    </message>
    <message>
        <source>%1, and %2 did not finish the game. The score is the narrowest win, %3.</source>
        <translation>%1, et %2 n’a pas fini la partie. Le score est la plus courte victoire, %3.</translation>
    </message>
    <message>
        <source>%1. By the rules the score is %2.</source>
        <translation>%1. Selon le règlement, le score est de %2.</translation>
    </message>
    <message>
        <source>The arbiter set the score: %1.</source>
        <translation>L’arbitre a fixé le score&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Both flags are down. The score is %1.</source>
        <translation>Les deux drapeaux sont tombés. Le score est de %1.</translation>
    </message>
    <message>
        <source>%1 has lost on time. Both get %2 more to finish the game for the score.</source>
        <translation>%1 a perdu au temps. Chacun reçoit %2 de plus pour finir la partie et établir le score.</translation>
    </message>
    <message>
        <source>The transcript is complete</source>
        <translation>La transcription est complète</translation>
    </message>
    <message>
        <source>Scribe: move %1, %2</source>
        <translation>Scribe&#xa0;: coup %1, %2</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <translation>Règlement %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture %1</translation>
    </message>
    <message>
        <source>%1 wins a draw</source>
        <translation>%1 gagne si nulle</translation>
    </message>
    <message>
        <source>Foul by %1: %2.</source>
        <translation>Faute (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A warning is recorded; times and board stay as they are.</source>
        <translation>Un avertissement est enregistré&#xa0;; les temps et l’othellier ne changent pas.</translation>
    </message>
    <message>
        <source>%1 has no time left.</source>
        <translation>%1 n’a plus de temps.</translation>
    </message>
    <message>
        <source>%1’s time goes from %2 to %3.</source>
        <translation>%1&#xa0;: son temps passe de %2 à %3.</translation>
    </message>
    <message>
        <source>The last turn is taken back: %1 is to move again, with %2. Time spent stays spent.</source>
        <translation>Le dernier coup est annulé&#xa0;: %1 rejoue, avec %2. Le temps écoulé n’est pas rendu.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 appuie</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 joue %2</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 passe</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>The last turn is taken back</source>
        <translation>Le dernier coup est annulé</translation>
    </message>
    <message>
        <source>The scribe erases a move</source>
        <translation>Le scribe efface un coup</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 perd %2</translation>
    </message>
    <message>
        <source>%1 gets %2 more</source>
        <translation>%1 reçoit %2 de plus</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>time penalty</source>
        <translation>pénalité de temps</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>défaite</translation>
    </message>
    <message>
        <source>Foul by %1: %2, %3</source>
        <translation>Faute (%1)&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>The flag is claimed</source>
        <translation>Le gain au temps est réclamé</translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>Décompte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The arbiter sets %1: %2</source>
        <translation>L’arbitre fixe %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 confirms</source>
        <translation>%1 confirme</translation>
    </message>
    <message>
        <source>That is not possible at this point of the game.</source>
        <translation>Ce n’est pas possible à ce stade de la partie.</translation>
    </message>
    <message>
        <source>That is not possible in this way of playing.</source>
        <translation>Ce n’est pas possible dans ce mode de jeu.</translation>
    </message>
    <message>
        <source>It is the other side’s turn.</source>
        <translation>C’est à l’adversaire de jouer.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Ce coup est illégal.</translation>
    </message>
    <message>
        <source>A player who has a move must play.</source>
        <translation>Un joueur qui a un coup possible doit jouer.</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>Il n’y a aucun coup à annuler.</translation>
    </message>
    <message>
        <source>No flag is down.</source>
        <translation>Aucun drapeau n’est tombé.</translation>
    </message>
    <message>
        <source>The board holds 64 discs at most.</source>
        <translation>L’othellier contient 64 pions au plus.</translation>
    </message>
    <message>
        <source>The table was away; the system’s date changed meanwhile, so it cannot tell how long. The times are as they were.</source>
        <translation>La pendule a été interrompue&#xa0;; la date du système ayant changé, la durée est inconnue. Les temps sont inchangés.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>The table was away for %1. The times are as they were.</source>
        <translation>La pendule a été interrompue pendant %1. Les temps sont inchangés.</translation>
    </message>
    <message>
        <source>The count is corrected to %1</source>
        <translation>Décompte corrigé&#xa0;: %1</translation>
    </message>
    <message>
        <source>If the game was over before the flag fell, the scribe should write its last moves now, under “See the board”.</source>
        <translation>Si la partie était finie avant la chute du drapeau, le scribe doit en noter les derniers coups maintenant, dans «&#xa0;Voir l’othellier&#xa0;».</translation>
    </message>
    <message>
        <source>The transcript is complete, so the clocks have stopped. Count the discs.</source>
        <translation>La transcription est complète&#xa0;: la pendule est arrêtée. Comptez les pions.</translation>
    </message>
    <message>
        <source>%1 has no time left, and loses again on Resume unless the arbiter adds some.</source>
        <translation>%1 n’a plus de temps et perdra de nouveau à la reprise, sauf si l’arbitre lui en ajoute.</translation>
    </message>
    <message>
        <source>The change is taken back, and the confirmed result stands.</source>
        <translation>La modification est annulée&#xa0;; le résultat confirmé est maintenu.</translation>
    </message>
    <message>
        <source>The ending is taken back.</source>
        <translation>La fin de la partie est annulée.</translation>
    </message>
    <message>
        <source>The ending is taken back, with the last move.</source>
        <translation>La fin de la partie est annulée, ainsi que le dernier coup.</translation>
    </message>
    <message>
        <source>The clocks wait at %1 for %2 and %3 for %4.</source>
        <translation>La pendule attend à %1 pour %2 et %3 pour %4.</translation>
    </message>
    <message>
        <source>The pass and the move before it are taken back: %1 is to move again, with %2. Time spent stays spent.</source>
        <translation>La passe et le coup précédent sont annulés&#xa0;: %1 rejoue, avec %2. Le temps écoulé n’est pas rendu.</translation>
    </message>
    <message>
        <source>The arbiter takes back the ending</source>
        <translation>L’arbitre annule la fin de la partie</translation>
    </message>
    <message>
        <source>The director has paused this clock.</source>
        <translation>Le directeur a mis cette pendule en pause.</translation>
    </message>
    <message>
        <source>The clock paused because this page was out of sight.</source>
        <translation>La pendule s’est mise en pause, car cette page n’était plus visible.</translation>
    </message>
</context>
<context>
    <name>SeatText</name>
    <message>
        <source>+%1 s a move</source>
        <translation>+%1 s par coup</translation>
    </message>
    <message>
        <source>Delay %1 s</source>
        <translation>Délai %1 s</translation>
    </message>
    <message>
        <source>Byo-yomi: %1 s a move</source>
        <translation>Byo-yomi&#xa0;: %1 s par coup</translation>
    </message>
    <message>
        <source>Then %1 s a move</source>
        <translation>Puis %1 s par coup</translation>
    </message>
    <message>
        <source>Flag down</source>
        <translation>Drapeau tombé</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Commence</translation>
    </message>
    <message>
        <source>Lost on time</source>
        <translation>Perte au temps</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Au trait</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s par coup</translation>
    </message>
</context>
<context>
    <name>TableGame</name>
    <message>
        <source>First choose the colours.</source>
        <translation>Choisissez d’abord les couleurs.</translation>
    </message>
    <message>
        <source>First choose who holds the right to win a draw.</source>
        <translation>Choisissez d’abord qui gagne en cas de nulle.</translation>
    </message>
    <message>
        <source>That move was not pressed before the flag fell.</source>
        <translation>La pendule n’a pas été pressée pour ce coup avant la chute du drapeau.</translation>
    </message>
    <message>
        <source>Start the clock first.</source>
        <translation>Démarrez d’abord la pendule.</translation>
    </message>
    <message>
        <source>Illegal move by %1: %2.</source>
        <translation>Coup illégal (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has no move and passes.</source>
        <translation>%1 ne peut pas jouer et passe.</translation>
    </message>
</context>
<context>
    <name>TableLink</name>
    <message>
        <source>The event has another result for this game: %1. Call the director.</source>
        <translation>Le tournoi a un autre résultat pour cette partie&#xa0;: %1. Appelez le directeur.</translation>
    </message>
    <message>
        <source>The desk has recorded this game: %1. If that is wrong, call the director.</source>
        <translation>Le bureau a enregistré cette partie&#xa0;: %1. Si c’est une erreur, appelez le directeur.</translation>
    </message>
    <message>
        <source>This device cannot send the result. Tell the director.</source>
        <translation>Cet appareil ne peut pas envoyer le résultat. Prévenez le directeur.</translation>
    </message>
</context>
</TS>
