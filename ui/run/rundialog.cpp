#include "ui/run/rundialog.h"

#include "core/base/redactor.h"
#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/run/argumenteditor.h"
#include "ui/run/resultview.h"
#include "ui/run/savedcallbar.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QProgressBar>

namespace patchbay {

RunDialog::RunDialog(ServerStore &store, const QString &server, const Tool &tool, QWidget *parent)
    : Dialog("runDialog", Format::onMachine(excerpt(server, 60) + " / " + excerpt(tool.name, 80), store.host()), parent)
    , m_store(store)
    , m_server(server)
    , m_tool(tool)
    , m_arguments(new ArgumentEditor)
    , m_result(new ResultView("runResult", tr("The result appears here.")))
    , m_status(new ToneLabel(Tone::Neutral, fonts::body()))
    , m_progress(new QProgressBar)
    , m_saved(new SavedCallBar(store.host(), server, tool.name))
    , m_recent(new QComboBox)
    , m_run(pushButton("runStart", tr("Run")))
    , m_stop(new LinkButton("runCancel", tr("Cancel call")))
{
    QPushButton *close = pushButton("runClose", tr("Close"));
    FlatStyle::makePrimary(m_run);
    QWidget *output = makeOutput();
    m_arguments->setContentsMargins(space::page, space::control, space::section, space::control);
    for (QWidget *half : {static_cast<QWidget *>(m_arguments), output})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const QMargins edge(space::page, space::medium, space::page, space::medium);
    setLayout(column({column({paragraph(plainLabel(windowTitle(), fonts::heading())),
                              paragraph(mutedLabel(Format::effect(tool.effect) + "  ·  " + tool.summary))},
                             space::tiny, edge + QMargins(0, space::tiny, 0, 0)),
                      divider(), Wide{widgetWith(row({Wide{m_arguments}, divider(Qt::Vertical), Wide{output}}, 0))},
                      divider(), row({m_saved, m_recent, Stretch(), close, m_run}, space::control, edge)},
                     0));
    m_run->setDefault(true);
    resize(QSize(960, 680).boundedTo(parent->window()->size() - QSize(space::page, space::page)));
    setUpEarlierCalls();
    setStatus(Tone::Attention, tool.warning.toString());
    setRunning(false);
    confirmDiscardIf([this] { return m_arguments->isModified(); });

    connect(m_run, &QPushButton::clicked, this, &RunDialog::confirm);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        delete m_request;
        setRunning(false);
        setStatus(Tone::Attention, tr("Cancelled. The server may have done part of the work."));
    });
    store.host().send(DescribeTool{server, tool.name}, this, [this](const Result<ToolDetails> &details) {
        m_arguments->setSchema(details ? details->schema : QString());
        if (!details)
            setStatus(Tone::Error, details.error().message.toString());
    });
}

QWidget *RunDialog::makeOutput()
{
    m_status->setObjectName("runStatus");
    m_progress->setObjectName("runProgress");
    m_progress->setAccessibleName(tr("Progress of the call"));
    QLabel *heading = plainLabel(tr("Result"), fonts::strong());
    heading->setMinimumHeight(metrics::controlHeight());
    return widgetWith(
        column({row({heading, Stretch(), m_stop, m_result->controls()}), m_progress, m_status, Wide{m_result}},
               space::control, {space::section, space::control, space::page, space::control}));
}

void RunDialog::setUpEarlierCalls()
{
    m_recent->setObjectName("runRecent");
    m_recent->setAccessibleName(tr("Recent calls"));
    m_recent->setPlaceholderText(tr("Recent calls"));
    m_recent->setFixedWidth(14 * fontMetrics().height());
    m_recent->view()->setMinimumWidth(28 * fontMetrics().height());
    m_recent->hide();
    std::for_each(m_store.recentRuns().rbegin(), m_store.recentRuns().rend(),
                  [this](const PastRun &run) { offerAgain(run); });

    connect(m_recent, &QComboBox::activated, this,
            [this](int index) { load({{}, m_recent->itemData(index).toByteArray()}); });
    connect(m_saved, &SavedCallBar::picked, this, &RunDialog::load);
    connect(m_saved, &SavedCallBar::saveRequested, this, [this] {
        if (const std::optional<QByteArray> arguments = m_arguments->draft())
            m_saved->save(*arguments);
    });
    connect(m_saved, &SavedCallBar::saved, m_arguments, &ArgumentEditor::markAsKept);
    connect(m_saved, &SavedCallBar::failed, this, [this](const Error &error) {
        const QString problem = tr("Saved calls: %1").arg(error.message.toString());
        setStatus(Tone::Attention, (m_tool.warning.toString() + u'\n' + problem).trimmed());
    });
}

void RunDialog::offerAgain(const PastRun &run)
{
    constexpr int maxListed = 20;
    if (run.command.server != m_server || run.command.tool != m_tool.name)
        return;
    const QByteArray &arguments = run.command.arguments;
    const QString gist = Redactor().redact(QString::fromUtf8(arguments.left(1000))).simplified().left(60);
    m_recent->removeItem(m_recent->findData(arguments));
    m_recent->insertItem(0, Format::moment(run.time) + "  " + gist, arguments);
    m_recent->removeItem(maxListed);
    m_recent->setCurrentIndex(-1);
    m_recent->show();
}

void RunDialog::load(const SavedCall &call)
{
    const auto fill = [this, call] {
        m_arguments->setArguments(call.arguments);
        m_saved->setCurrent(call.name);
        if (!call.name.isEmpty())
            m_recent->setCurrentIndex(-1);
    };
    if (m_arguments->isModified())
        ask(this, tr("Replace the arguments?"), tr("What you entered has not been run or saved."),
            {{"confirmReplace", tr("Replace"), fill, Choice::Risky}});
    else
        fill();
}

void RunDialog::confirm()
{
    const std::optional<QByteArray> arguments = m_arguments->validArguments();
    if (!arguments)
        setStatus(Tone::Error, tr("Not run. Fix the marked arguments first."));
    else if (m_tool.effect != ToolEffect::Destructive)
        start(*arguments);
    else
        ask(this, tr("Run %1?").arg(windowTitle()),
            tr("The server marks this tool as destructive. Patchbay cannot undo what it does."),
            {{"confirmRun", tr("Run"), [this, confirmed = *arguments] { start(confirmed); }, Choice::Risky}});
}

bool RunDialog::askBeforeClosing(const std::function<void()> &afterwards)
{
    if (m_stop->isHidden())
        return Dialog::askBeforeClosing(afterwards);
    const auto stop = [this, afterwards] {
        reject();
        afterwards();
    };
    ask(this, tr("Stop the running call?"), tr("The server may have done part of the work."),
        {{"confirmStop", tr("Stop and close"), stop, Choice::Risky}});
    return true;
}

void RunDialog::start(const QByteArray &arguments)
{
    const PastRun run{{.server = m_server, .tool = m_tool.name, .arguments = arguments, .masksSecrets = true},
                      QDateTime::currentDateTime()};
    offerAgain(run);
    m_store.rememberRun(run);
    m_arguments->markAsKept();
    m_result->reset();
    m_stopwatch.start();
    m_progress->setRange(0, 0);
    setRunning(true);
    setStatus(Tone::Neutral, tr("Running…"));
    m_request =
        m_store.host().send(run.command, this, [this](const Result<CallResult> &result) { showOutcome(result); });
    connect(m_request, &Request::progressed, this, &RunDialog::showProgress);
}

void RunDialog::showProgress(const Progress &progress)
{
    constexpr int steps = 1000;
    const auto *step = std::get_if<CallProgress>(&progress);
    if (!step)
        return;
    const bool hasTotal = step->total > 0 && std::isfinite(step->total);
    m_progress->setMaximum(hasTotal ? steps : 0);
    if (hasTotal)
        m_progress->setValue(int(steps * std::clamp(step->done / step->total, 0.0, 1.0)));
    const auto figure = [](double number) { return QLocale().toString(number, 'g', 12); };
    const QString amount = hasTotal ? tr("%1 of %2").arg(figure(step->done), figure(step->total)) : figure(step->done);
    setStatus(Tone::Neutral, tr("Running: %1").arg(amount + "  " + excerpt(step->text, 200)));
}

void RunDialog::showOutcome(const Result<CallResult> &result)
{
    setRunning(false);
    if (!result) {
        setStatus(Tone::Error, result.error().message.toString());
        return;
    }
    const QString time = Format::duration(Duration(m_stopwatch.elapsed()));
    setStatus(result->isError ? Tone::Error : Tone::Good,
              (result->isError ? tr("The tool reported an error after %1") : tr("Succeeded in %1")).arg(time));
    m_result->showResult(*result);
}

void RunDialog::setStatus(Tone tone, const QString &text)
{
    m_status->setTone(tone);
    m_status->setMessage(text);
}

void RunDialog::setRunning(bool isRunning)
{
    m_run->setEnabled(!isRunning);
    m_stop->setVisible(isRunning);
    m_progress->setVisible(isRunning);
}

} // namespace patchbay
