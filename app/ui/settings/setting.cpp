#include "app/ui/settings/setting.h"

#include "app/ui/settings/settings_page.h"

namespace outflank {

Setting::Setting(SettingsPage& page, QString key) : ViewModel(&page), m_page(page), m_key(std::move(key)) {
    connect(&page, &SettingsPage::changed, this, &Setting::changed);
}

const SettingField& Setting::field() const {
    return m_page.field(m_key);
}

Setting::Kind Setting::kind() const {
    if (field().isSwitch) {
        return Switch;
    }
    return field().choices.isEmpty() ? FreeText : OneOfSeveral;
}

QString Setting::text() const {
    return field().text(m_page.settings());
}

void Setting::set(const QString& typed) {
    m_page.set(m_key, typed);
}

bool Setting::amend(const QString& typed) {
    return m_page.amend(m_key, typed);
}

} // namespace outflank
