#include "ui/run/rundialog.h"

#include "core/base/redactor.h"
#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/run/argumenteditor.h"
#include "ui/run/resultview.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QPushButton>

namespace patchbay {

RunDialog::RunDialog(ServerStore &store, const QString &server, const Tool &tool, QWidget *parent)
    : Dialog("runDialog", Format::onMachine(excerpt(server, 60) + " / " + excerpt(tool.name, 80), store.host()), parent)
    , m_store(store)
    , m_server(server)
    , m_tool(tool)
    , m_arguments(new ArgumentEditor)
    , m_result(new ResultView)
    , m_status(new ToneLabel(Tone::Neutral, fonts::body()))
    , m_recent(new QComboBox)
    , m_run(pushButton("runStart", tr("Run")))
    , m_stop(pushButton("runCancel", tr("Cancel the call")))
{
    m_status->setObjectName("runStatus");
    m_recent->setObjectName("runRecent");
    m_recent->setAccessibleName(tr("Recent calls"));
    m_recent->addItem(tr("Recent calls"));
    m_recent->setEnabled(false);
    m_recent->setFixedWidth(18 * fontMetrics().height());
    std::for_each(store.recentRuns().rbegin(), store.recentRuns().rend(),
                  [this](const PastRun &run) { offerAgain(run); });
    QPushButton *close = pushButton("runClose", tr("Close"));
    FlatStyle::makePrimary(m_run);
    setStatus(Tone::Attention, tool.warning.toString(), false);

    QWidget *output = widgetWith(column({m_status, Wide{m_result}}));
    for (QWidget *half : {static_cast<QWidget *>(m_arguments), output})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column({column({paragraph(plainLabel(windowTitle(), fonts::heading())),
                              paragraph(mutedLabel(Format::effect(tool.effect) + "  ·  " + tool.summary))},
                             space::tiny),
                      Wide{widgetWith(row({Wide{m_arguments}, Wide{output}}, space::section))},
                      row({m_recent, Stretch(), m_stop, close, m_run})},
                     space::section, {space::page, space::page, space::page, space::section}));
    m_run->setDefault(true);
    resize(QSize(880, 600).boundedTo(parent->window()->size() - QSize(space::page, space::page)));

    connect(m_run, &QPushButton::clicked, this, &RunDialog::confirm);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        delete m_request;
        setStatus(Tone::Attention, tr("Cancelled. The server may have done some of it."), false);
    });
    connect(m_recent, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            m_arguments->setArguments(m_recent->itemData(index).toByteArray());
    });
    store.host().send(DescribeTool{server, tool.name}, this, [this](const Result<ToolDetails> &details) {
        if (details)
            m_arguments->setSchema(details->schema);
        else
            setStatus(Tone::Error, details.error().message.toString(), false);
    });
}

void RunDialog::offerAgain(const PastRun &run)
{
    constexpr int maxListed = 20;
    if (run.command.server != m_server || run.command.tool != m_tool.name)
        return;
    const QByteArray &arguments = run.command.arguments;
    m_recent->removeItem(m_recent->findData(arguments));
    m_recent->insertItem(
        1, Format::moment(run.time) + "  " + Redactor().redact(QString::fromUtf8(arguments.left(1000))).left(60),
        arguments);
    m_recent->removeItem(maxListed + 1);
    m_recent->setCurrentIndex(0);
    m_recent->setEnabled(true);
}

void RunDialog::confirm()
{
    const Result<QByteArray> arguments = m_arguments->read();
    if (!arguments)
        setStatus(Tone::Error, arguments.error().message.toString(), false);
    else if (m_tool.effect != ToolEffect::Destructive)
        start(*arguments);
    else
        ask(this, tr("Run %1?").arg(windowTitle()),
            tr("The server marks this tool as destructive. Patchbay cannot undo what it does."),
            {{"confirmRun", tr("Run"), [this, confirmed = *arguments] { start(confirmed); }, Choice::Risky}});
}

void RunDialog::start(const QByteArray &arguments)
{
    const PastRun run{{.server = m_server, .tool = m_tool.name, .arguments = arguments, .masksSecrets = true},
                      QDateTime::currentDateTime()};
    offerAgain(run);
    m_store.rememberRun(run);
    m_result->reset();
    m_stopwatch.start();
    setStatus(Tone::Neutral, tr("Running…"), true);
    m_request =
        m_store.host().send(run.command, this, [this](const Result<CallResult> &result) { showOutcome(result); });
    connect(m_request, &Request::progressed, this, &RunDialog::showProgress);
}

void RunDialog::showProgress(const Progress &progress)
{
    if (const auto *step = std::get_if<CallProgress>(&progress)) {
        const QString amount =
            step->total > 0 ? tr("%L1 of %L2").arg(step->done).arg(step->total) : QLocale().toString(step->done);
        setStatus(Tone::Neutral, tr("Running: %1").arg(amount + "  " + excerpt(step->text, 200)), true);
    }
}

void RunDialog::showOutcome(const Result<CallResult> &result)
{
    if (!result) {
        setStatus(Tone::Error, result.error().message.toString(), false);
        return;
    }
    const QString time = Format::milliseconds(Duration(m_stopwatch.elapsed()));
    setStatus(result->isError ? Tone::Error : Tone::Good,
              (result->isError ? tr("The tool reported an error, after %1") : tr("Succeeded in %1")).arg(time), false);
    m_result->showResult(*result);
}

void RunDialog::setStatus(Tone tone, const QString &text, bool isRunning)
{
    m_status->setTone(tone);
    m_status->setMessage(text);
    m_run->setEnabled(!isRunning);
    m_stop->setVisible(isRunning);
}

} // namespace patchbay
