#pragma once

#include "core/config/settings.h"

#include <QWidget>

class QLineEdit;

namespace patchbay {

class ServerStore;
class SwitchButton;
class TypedSetting;

/// The sections for a home's own settings, and for the top-level keys of its config.
class HomeSettings : public QWidget
{
    Q_OBJECT

public:
    explicit HomeSettings(ServerStore &store);

signals:
    /// Each control then shows what the Host says.
    void outdated();

protected:
    /// A revealed command is masked again.
    void hideEvent(QHideEvent *) override { emit outdated(); }

private:
    QLayout *serversSection();
    QLayout *agentsSection();
    QLayout *secretsSection();

    SwitchButton *flagSwitch(const QString &name, SettingKey<bool> key);
    TypedSetting *keySetting(const QString &key, const QString &title, const QString &help, QLineEdit *field,
                             QWidget *beside = nullptr);
    QString valueOf(const QString &key) const;

    ServerStore &m_store;
};

} // namespace patchbay
