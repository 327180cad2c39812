#include "ui/overview/probeview.h"

#include "models/common/format.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace patchbay {

ProbeView::ProbeView(Host &host)
    : m_host(host)
    , m_steps(new QGridLayout)
    , m_verdict(new ToneLabel(Tone::Busy, fonts::strong()))
    , m_detail(paragraph(plainLabel({}, fonts::fixed())))
{
    setObjectName("probeView");
    m_verdict->setObjectName("probeVerdict");
    m_detail->setForegroundRole(QPalette::PlaceholderText);
    m_steps->setColumnStretch(3, 1);
    m_steps->setHorizontalSpacing(space::medium);
    m_steps->setVerticalSpacing(space::tiny);
    setLayout(column({m_steps, m_verdict, m_detail}));
    hide();
}

void ProbeView::clear()
{
    delete m_request;
    while (const std::unique_ptr<QLayoutItem> item{m_steps->takeAt(0)})
        delete item->widget();
    m_detail->hide();
    hide();
}

void ProbeView::watch(Request *request)
{
    m_request = request;
    connect(request, &Request::progressed, this, [this](const Progress &progress) {
        if (const auto *step = std::get_if<ProbeStep>(&progress))
            addStep(*step);
    });
    m_verdict->setTone(Tone::Busy);
    m_verdict->setMessage(tr("Connecting…"));
    show();
    emit grew();
}

void ProbeView::addStep(const ProbeStep &step)
{
    const int row = 2 * (m_steps->count() / 4);
    auto *mark = new StepMark(step.ok ? StepMark::State::Passed : StepMark::State::Failed);
    m_steps->addWidget(mark, row, 0, Qt::AlignTop);
    m_steps->addWidget(plainLabel(Format::stage(step.stage)), row, 1, Qt::AlignTop);
    m_steps->addWidget(mutedLabel(Format::duration(step.elapsed)), row, 2, Qt::AlignTop | Qt::AlignRight);
    QLabel *detail = paragraph(step.ok ? mutedLabel(step.detail.toString())
                                       : plainLabel(step.detail.toString(), fonts::secondary()));
    detail->setAlignment(Qt::AlignTop);
    if (parentWidget()->width() < 24 * fontMetrics().height()) // Beside the title it would get a word to a line.
        m_steps->addWidget(detail, row + 1, 1, 1, 3);
    else
        m_steps->addWidget(detail, row, 3);
    emit grew();
}

void ProbeView::finish(const Result<ProbeReport> &report)
{
    const bool works = report && !report->failure;
    m_verdict->setTone(works ? Tone::Good : Tone::Error);
    m_verdict->setMessage(
        works    ? tr("Connection successful.")
        : report ? tr("Failed at “%1”.").arg(Format::stage(report->steps.value(report->steps.size() - 1).stage))
                 : report.error().message.toString());
    m_detail->setText(report ? report->failure.value_or(Error()).detail.right(1500) : QString());
    m_detail->setVisible(!m_detail->text().isEmpty());
    if (report && report->failure)
        emit connectionFailed(*report->failure);
    emit grew();
}

} // namespace patchbay
