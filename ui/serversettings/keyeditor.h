#pragma once

#include "core/config/entry/entrykeys.h"
#include "models/servers/serversettingsstore.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace patchbay {

class SwitchButton;

/// The controls for one key: a switch, a menu or a field, or a switch with a field. It hands what is entered to the
/// store on a click, on Enter, or when the field is left.
class KeyEditor : public QWidget
{
    Q_OBJECT

public:
    KeyEditor(const EntryKey &key, ServerSettingsStore &store);

    /// A field that is being typed in stays as it is.
    void present(const KeyState &state);
    /// Enters what has been typed, if anything.
    void commit();
    void reset();
    QWidget *firstControl() const;

private:
    void addSwitch();
    void addMenu();
    void addField();
    void addUnit();
    void updateUnit();
    void addBrowseButton();
    void addControl(QWidget *control, const QString &accessibleName);
    void presentMenu(const QString &value);
    void presentField(const KeyState &state, const ServerSettingsStore::Input *input);
    bool isRefused() const;
    void enter(const QString &text);
    void browse();

    const EntryKey &m_key;
    ServerSettingsStore &m_store;
    SwitchButton *m_switch = nullptr;
    QComboBox *m_menu = nullptr;
    QLineEdit *m_field = nullptr;
    QLabel *m_unit = nullptr;
};

} // namespace patchbay
