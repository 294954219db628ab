#pragma once

#include "app/exchange/entries/entry_list.h"
#include "app/publish/site_address.h"
#include "core/event/settings.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace outflank {

/// Every command's arguments; each uses a few.
struct Arguments {
    QString event;
    QString file;
    std::optional<QString> division;
    QString name; ///< of a division to add or to go to
    bool staysToo = false;
    std::map<QString, std::optional<QString>> settings; ///< by the key of a SettingField
    std::optional<std::string> eventTemplate;
    std::optional<std::string> rules;
    std::optional<std::string> time;
    std::optional<std::uint64_t> seed;

    std::optional<int> roundsPlayed;
    std::optional<int> afterRound;
    bool practice = false;
    int player = 0;
    int otherPlayer = 0;
    int round = 0;
    int table = 0;
    QString score;
    QString reason;
    QString match;
    std::optional<int> game;
    std::optional<int> drawWinner;

    std::vector<std::string> placePromotions; ///< each as "2=3d"
    std::vector<std::string> winPromotions;
    bool clearsPromotions = false;
    std::optional<QString> ceiling;
    std::optional<std::string> japaneseLimits;

    EntryChoices list; ///< but for its fields, which are in `columns`
    QString columns;
    QString federationList;

    std::string format;
    QString output;
    std::vector<std::string> parts;
    std::string paper;
    std::optional<int> empties;
    bool decimalComma = false;

    std::optional<int> threads;
    std::optional<int> blackDiscs;
    std::string start;

    QString listen;
    std::optional<QString> secondCopy;
    bool trustsCards = false;
    std::optional<QString> siteAddress;
    SiteAccess site; ///< but for its address and password

    bool isTablesClock = false;
    std::optional<int> phoneOf;
    std::optional<QString> forgottenDevice;
    std::optional<QString> newAssistant;
    std::optional<QString> revokedAssistant;
    std::optional<std::string> selfService;
};

/// The names of templates and rule sets were checked when the options were parsed.
Expected<void> applyOptions(const Arguments& arguments, Settings& settings);
/// Whether any of them is one that each division has for itself.
bool hasDivisionOptions(const Arguments& arguments);

} // namespace outflank
