#include "ui/agents/agentdialogs.h"

#include "ui/widgets/labels.h"

#include <QComboBox>

namespace patchbay {

AddAgentDialog::AddAgentDialog(AccessStore &store, QWidget *parent)
    : Dialog("addAgentDialog", tr("Add an agent"), parent)
{
    auto *choice = new QComboBox;
    choice->setObjectName("newAgent");
    for (const KnownAgent &known : knownAgents()) {
        if (!store.config().accessOf(known.name))
            choice->addItem(known.title, known.name);
    }
    choice->addItem(tr("Another name…"));
    choice->setMaxVisibleItems(choice->count());
    QLineEdit *name = textField("newAgentName", tr("Any name, such as reviewer"));
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    problem->setObjectName("newAgentProblem");
    QPushButton *add = pushButton("confirmAddAgent", tr("Add"));
    layOut(tr("A new agent can use all servers. Next, you can limit its access and connect it."),
           {form({{tr("&Agent"), choice}, {tr("&Name"), name}}), problem}, add);

    const auto followChoice = [choice, name] {
        name->setText(choice->currentData().toString());
        name->setReadOnly(!name->text().isEmpty());
        if (!name->isReadOnly())
            name->setFocus();
    };
    connect(choice, &QComboBox::currentIndexChanged, this, followChoice);
    followChoice();
    connect(add, &QPushButton::clicked, this, [this, &store, name, problem] {
        const QString agent = name->text().trimmed();
        if (store.config().accessOf(agent)) {
            problem->setMessage(tr("There is already an agent named “%1”.").arg(agent));
            return;
        }
        store.servers().host().send(ChangeAccess{agent}, this,
                                    [this, &store, problem, agent](const Result<EditReceipt> &receipt) {
                                        if (!receipt) {
                                            problem->setMessage(receipt.error().message.toString());
                                            return;
                                        }
                                        accept();
                                        store.servers().report(receipt);
                                        emit added(agent);
                                    });
    });
}

BudgetDialog::BudgetDialog(AccessStore &store, const AgentAccess &access, QWidget *parent)
    : Dialog("budgetDialog", tr("Token budget for %1").arg(agentTitle(access.agent)), parent)
{
    const std::optional<qint64> byDefault = ListLimits::of({access.agent}).tokens;
    QLineEdit *tokens = textField("budgetTokens", byDefault ? tr("Default: %L1").arg(*byDefault) : tr("Default: none"));
    tokens->setText(access.tokenBudget ? QString::number(*access.tokenBudget) : QString());
    auto *problem = new ToneLabel(Tone::Error, fonts::secondary());
    QPushButton *save = pushButton("saveBudget", tr("Save"));
    layOut(
        tr("In Automatic mode, the agent switches to tool search when its tool list exceeds this many tokens. 0 means no limit."),
        {form({{tr("&Tokens"), tokens}}), problem}, save);

    connect(save, &QPushButton::clicked, this, [this, &store, tokens, problem, agent = access.agent] {
        const QString text = tokens->text().trimmed();
        bool isNumber = false;
        const qint64 budget = QLocale().toUInt(text, &isNumber);
        if (!isNumber && !text.isEmpty()) {
            problem->setMessage(tr("Enter a whole number, such as 30000."));
            return;
        }
        store.change(agent, isNumber ? AccessChange{.tokenBudget = budget} : AccessChange{.resetsBudget = true});
        accept();
    });
}

} // namespace patchbay
