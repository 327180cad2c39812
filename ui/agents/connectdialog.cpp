#include "ui/agents/connectdialog.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QScrollArea>

namespace patchbay {

namespace {

QString headingFor(ConnectDialog::Action action, const AgentConnection *known, const QString &agent)
{
    const bool isBroken = known && known->state == AgentConnection::State::Broken;
    return (action == ConnectDialog::Action::Disconnect ? ConnectDialog::tr("Disconnect %1")
            : action == ConnectDialog::Action::Adopt    ? ConnectDialog::tr("Move servers from %1")
            : isBroken                                  ? ConnectDialog::tr("Repair %1")
                                                        : ConnectDialog::tr("Connect %1"))
        .arg(agentTitle(agent));
}

QWidget *outcomeRow(const ServerMove &move)
{
    auto *name = new ElidedLabel(fonts::strong(), QPalette::WindowText);
    name->setText(move.name);
    QStringList lines{move.outcome.toString()};
    std::ranges::transform(move.notes, std::back_inserter(lines), &Message::toString);
    auto *mark = new StepMark(move.moves ? StepMark::State::Passed : StepMark::State::Doubtful);
    return widgetWith(row(
        {column({mark, Stretch()}), Wide{widgetWith(column({name, paragraph(mutedLabel(lines.join(u'\n')))}, 0))}}));
}

} // namespace

ConnectDialog::ConnectDialog(ConnectionStore &store, const QString &agent, Action action, QWidget *parent)
    : Dialog("connectDialog", Format::onMachine(headingFor(action, store.find(agent), agent), store.servers().host()),
             parent)
    , m_store(store)
    , m_agent(agent)
    , m_disconnects(action == Action::Disconnect)
    , m_adopt(new QCheckBox)
    , m_adoptHelp(
          paragraph(mutedLabel(tr("The servers are removed from the agent’s config, so that none runs twice."))))
    , m_file(new ElidedLabel(fonts::strong(), QPalette::WindowText, Qt::ElideMiddle))
    , m_diff(diffView("connectDiff", tr("Changes to the agent’s config")))
    , m_outcomes(column({}))
    , m_problem(new ToneLabel(Tone::Error, fonts::body()))
    , m_confirm(pushButton("confirmConnect", m_disconnects             ? tr("Disconnect")
                                             : action == Action::Adopt ? tr("Move")
                                                                       : tr("Connect")))
{
    const AgentConnection *known = store.find(agent);
    const int ownServers = known && !m_disconnects ? int(known->ownServers) : 0;
    m_adopt->setObjectName("adoptServers");
    m_adopt->setText(tr("Move its %Ln server(s) into Patchbay", nullptr, ownServers));
    m_adopt->setChecked(action == Action::Adopt || (known && !known->hasEntry() && known->sharedServers > 0));
    m_problem->setObjectName("connectProblem");
    QPushButton *cancel = pushButton("cancel", tr("Cancel"));
    FlatStyle::makePrimary(m_confirm);

    QLabel *sentence = paragraph(mutedLabel(
        m_disconnects
            ? tr("Patchbay reverts its changes to this agent’s config. Your own edits are kept.")
            : tr("Patchbay backs up this agent’s config and adds itself as a server. Disconnect reverts the change.")));
    QWidget *offer = widgetWith(column({m_adopt, m_adoptHelp}, space::tiny));
    QScrollArea *body =
        scroller(widgetWith(column({column({paragraph(plainLabel(windowTitle(), fonts::heading())), sentence}),
                                    m_problem, offer, m_outcomes, column({m_file, Wide{m_diff}})},
                                   space::section, {space::page, space::page, space::page, space::section})));
    offer->setVisible(ownServers > 0);
    m_diff->setMinimumHeight(5 * metrics::controlHeight());
    static_cast<QBoxLayout *>(body->widget()->layout())->setStretch(4, 1);
    setLayout(column(
        {Wide{body}, divider(),
         row({Stretch(), cancel, m_confirm}, space::control, {space::page, space::medium, space::page, space::medium})},
        0));
    m_confirm->setDefault(true);
    resize(680, std::min(ownServers > 0 || m_disconnects ? 680 : 540, parent->window()->height() - space::page));

    connect(m_adopt, &QCheckBox::toggled, this, &ConnectDialog::requestPreview);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &ConnectDialog::apply);
    requestPreview();
}

void ConnectDialog::requestPreview()
{
    delete m_request;
    m_confirm->setEnabled(false);
    Host &host = m_store.servers().host();
    const auto show = std::bind_front(&ConnectDialog::showPreview, this);
    m_request = m_disconnects ? host.send(PreviewDisconnect{m_agent}, this, show)
                              : host.send(PreviewConnect{m_agent, m_adopt->isChecked()}, this, show);
}

void ConnectDialog::showPreview(const Result<ConnectionPreview> &preview)
{
    constexpr qsizetype maxRows = 200;
    const ConnectionPreview shown = preview ? *preview : ConnectionPreview();
    m_problem->setMessage(preview ? QString() : preview.error().message.toString());
    m_file->setText(Format::shortPath(shown.configFile, m_store.servers().host()));
    m_diff->setPlainText(!preview               ? QString()
                         : shown.diff.isEmpty() ? tr("No changes to this file.")
                                                : withoutControls(shown.diff.join(u'\n')));
    m_diff->setEnabled(bool(preview));

    while (const std::unique_ptr<QLayoutItem> item{m_outcomes->takeAt(0)})
        delete item->widget();
    for (const ServerMove &move : shown.servers.mid(0, maxRows))
        m_outcomes->addWidget(outcomeRow(move));
    QStringList notes;
    std::ranges::transform(shown.notes, std::back_inserter(notes), &Message::toString);
    if (!notes.isEmpty())
        m_outcomes->addWidget(paragraph(plainLabel(notes.join(u' '))));

    m_confirm->setEnabled(shown.changesAnything);
    if (!m_adopt->hasFocus())
        m_confirm->setFocus();
}

void ConnectDialog::apply()
{
    setEnabled(false);
    ServerStore &servers = m_store.servers();
    const auto conclude = [this, &servers](const Result<EditReceipt> &receipt) {
        setEnabled(true);
        if (!receipt) {
            m_problem->setMessage(receipt.error().message.toString());
            return;
        }
        accept();
        servers.report(receipt);
    };
    if (m_disconnects)
        servers.host().send(DisconnectAgent{m_agent}, this, conclude);
    else
        servers.host().send(ConnectAgent{m_agent, m_adopt->isChecked()}, this, conclude);
}

} // namespace patchbay
