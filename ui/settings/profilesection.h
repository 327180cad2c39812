#pragma once

#include "ui/widgets/dialogs.h"

namespace patchbay {

class Host;
class HostStore;

/// The profiles on a Host's machine, with New, Switch, Rename and Delete.
class ProfileSection : public QWidget
{
    Q_OBJECT

public:
    ProfileSection(Host &host, HostStore &hosts);

private:
    void refresh();
    QLayout *rowFor(const QString &name);
    void create();
    void rename(const QString &name);
    void confirmDeletion(const QString &name);

    Host &m_host;
    HostStore &m_hosts;
    QBoxLayout *m_holder;
    QWidget *m_rows = nullptr;
    QStringList m_listed;
};

/// Asks for a profile's name, and stays open with the reason if that is refused.
class ProfileNameDialog : public Dialog
{
    Q_OBJECT

public:
    struct Texts
    {
        QString title;
        QString sentence;
        QString action;
        QString name{};
    };
    /// Its callback may be called after the dialog has gone.
    using Save = std::function<void(const QString &name, Callback<Done>)>;

    ProfileNameDialog(const Texts &texts, const QStringList &existing, const Save &save, QWidget *parent);
};

} // namespace patchbay
