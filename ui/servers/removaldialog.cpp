#include "ui/servers/removaldialog.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "models/secrets/draftvariables.h"
#include "models/secrets/variablemodel.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QScrollArea>

namespace patchbay {

namespace {

class RemovalDialog final : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::RemovalDialog)

public:
    RemovalDialog(ServerStore &store, const QStringList &servers, QWidget *parent)
        : Dialog("removalDialog", title(store.host(), servers), parent)
        , m_store(store)
        , m_servers(servers)
        , m_options(column({}, space::section))
        , m_remove(pushButton("confirmRemoval", tr("Remove")))
    {
        QPushButton *cancel = layOut(
            servers.size() == 1
                ? tr("The server is removed from config.yaml, so no agent can use it. You can undo this. To keep its settings, disable it instead.")
                : tr("This removes %1 from config.yaml, so no agent can use them. You can undo this.")
                      .arg(Format::shortList(servers)),
            {m_options}, m_remove);
        FlatStyle::makeDestructive(m_remove);
        m_remove->setAutoDefault(true);
        m_remove->setEnabled(false); // Until all that it would do is shown.
        cancel->setDefault(true);
        cancel->setFocus();

        offerSignOut();
        store.host().send(ReadVariables{}, this, [this](const Result<QList<VariableInfo>> &variables) {
            if (variables)
                offerVariables(*variables);
            else
                m_options->addWidget(paragraph(mutedLabel(tr("Secrets stay in .env, since they cannot be listed. %1")
                                                              .arg(variables.error().message.toString()))));
            m_remove->setEnabled(true);
            tabInLayoutOrder(this);
        });
        connect(m_remove, &QPushButton::clicked, this, &RemovalDialog::removeServers);
    }

private:
    static QString title(const Host &host, const QStringList &servers)
    {
        const QString what = servers.size() == 1 ? tr("Remove “%1”").arg(excerpt(servers.first(), 60))
                                                 : tr("Remove %L1 servers").arg(servers.size());
        return tr("%1?").arg(Format::onMachine(what, host));
    }

    void offerSignOut()
    {
        QStringList signedIn = m_servers;
        signedIn.removeIf([this](const QString &name) {
            const ServerView *view = m_store.find(name);
            return !view || !view->status.signIn.signedIn;
        });
        if (signedIn.isEmpty())
            return;
        m_signOut = new QCheckBox(tr("Also sign out"));
        m_signOut->setObjectName("removalSignOut");
        const QString note = tr("Deletes and revokes the access tokens for %1. Undo cannot bring a sign-in back.")
                                 .arg(Format::shortList(signedIn));
        m_signOut->setAccessibleDescription(note);
        m_options->addLayout(column({m_signOut, paragraph(mutedLabel(note))}, space::tiny));
    }

    void offerVariables(const QList<VariableInfo> &variables)
    {
        QBoxLayout *boxes = nullptr;
        bool mayBeWanted = false;
        for (const VariableInfo &variable : variables) {
            if (variable.source != VariableInfo::Source::DotEnv || !variable.isUsedOnlyBy(m_servers))
                continue;
            auto *box = new QCheckBox(menuText(excerpt(variable.name, 50)));
            box->setObjectName("removalVariable/" + variable.name);
            box->setAccessibleName(tr("Delete %1 from .env").arg(variable.name));
            box->setFont(fonts::fixed());
            box->setChecked(isServerSecretName(variable.name));
            mayBeWanted |= !box->isChecked();
            boxes = boxes ? boxes : column({});
            boxes->addWidget(box);
            m_variables.insert(variable.name, box);
        }
        if (!boxes)
            return;
        QBoxLayout *group = column({paragraph(plainLabel(tr("Also delete these secrets, which no other server uses:"))),
                                    scrollerUpTo(widgetWith(boxes), 4 * metrics::controlHeight())});
        if (mayBeWanted)
            group->addWidget(paragraph(mutedLabel(tr("Other programs that read .env may still need some of them."))));
        m_options->insertLayout(0, group);
    }

    void removeServers()
    {
        RemoveServers command{.servers = m_servers, .signsOut = m_signOut && m_signOut->isChecked()};
        for (const auto &[name, box] : std::as_const(m_variables).asKeyValueRange()) {
            if (box->isChecked())
                command.variables.append(name);
        }
        accept();
        // An engine of the first release knows only this command.
        if (m_servers.size() == 1 && command.variables.isEmpty() && !command.signsOut) {
            m_store.send(RemoveServer{m_servers.first()});
            return;
        }
        m_store.host().send(command, parentWidget(),
                            [&store = m_store, parent = parentWidget()](Result<EditReceipt> receipt) {
                                const Message warning = receipt ? std::exchange(receipt->warning, {}) : Message();
                                store.report(receipt);
                                if (!warning.isEmpty())
                                    ask(parent, receipt->summary.toString(), warning.toString(), {});
                            });
    }

    ServerStore &m_store;
    QStringList m_servers;
    QBoxLayout *m_options;
    QPushButton *m_remove;
    QCheckBox *m_signOut = nullptr;
    QMap<QString, QCheckBox *> m_variables;
};

} // namespace

void confirmRemoval(ServerStore &store, const QStringList &servers, QWidget *parent)
{
    if (servers.isEmpty())
        return;
    auto *dialog = new RemovalDialog(store, servers, parent);
    dialog->open();
    dialog->setAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace patchbay
