#pragma once

#include "core/api/values/status.h"
#include "core/config/entry/serverentry.h"
#include "models/common/serverstore.h"
#include "ui/theme/metrics.h"

#include <QGridLayout>
#include <QHash>
#include <QScrollArea>
#include <QWidget>

class QPushButton;
class QLabel;

namespace patchbay {

/// Captions with their values, in the order in which they were first shown. It is no QFormLayout, which cuts off
/// values that wrap.
class FactList : public QGridLayout
{
    Q_OBJECT
public:
    FactList();

    /// A fact with no value is left out. `name` is its label's object name.
    void show(const QString &name, const QString &title, const QString &value, const QFont &font = fonts::body());

private:
    struct Fact
    {
        QLabel *caption = nullptr;
        QLabel *value = nullptr;
    };

    QHash<QString, Fact> m_facts;
};

class Banner;
class ProbeView;
class SignInActions;
class SignInFacts;

/// What is known of one server, its entry's warnings, and the steps of a probe.
class OverviewTab : public QScrollArea
{
    Q_OBJECT

public:
    OverviewTab(ServerStore &store, SignInActions &signInActions);

    void showServer(const QString &name);
    void probe();

private:
    void refresh();

    ServerStore &m_store;
    QString m_server;
    Banner *m_problems;
    QMap<Problem::Fix, QPushButton *> m_fixes;
    FactList *m_facts;
    SignInFacts *m_signIn;
    QLabel *m_probeHint;
    ProbeView *m_probe;
};

class ToneLabel;

/// Who a server's sign-in is from, what it allows and how long it lasts.
class SignInFacts : public QWidget
{
    Q_OBJECT
public:
    explicit SignInFacts(SignInActions &actions);

    /// Hides itself for a server that cannot have a sign-in.
    void present(const SignInStatus &status);

private:
    FactList *m_facts;
    QLabel *m_signedOut;
    ToneLabel *m_problem;
    QPushButton *m_signOut;
};

} // namespace patchbay
