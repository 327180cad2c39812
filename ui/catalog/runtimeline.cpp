#include "ui/catalog/runtimeline.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

namespace patchbay {

RuntimeLine::RuntimeLine(Host &host, Runtime runtime)
    : m_host(host)
    , m_runtime(std::move(runtime))
    , m_mark(new StepMark(StepMark::State::UnderWay))
    , m_text(paragraph(mutedLabel()))
    , m_get(new LinkButton("catalogGetRuntime", tr("Get %1").arg(m_runtime.title())))
    , m_remedies(new QWidget)
{
    setObjectName("catalogRuntime");
    auto *again = new LinkButton("catalogCheckRuntime", tr("Check again"));
    m_remedies->setLayout(row({m_get, again, Stretch()}));
    setLayout(row({column({m_mark, Stretch()}, 0), Wide{widgetWith(column({m_text, m_remedies}, 0))}}, space::tiny));
    m_remedies->hide();
    connect(m_get, &QPushButton::clicked, this, [this] { emit linkWanted(m_link); });
    connect(again, &QPushButton::clicked, this, &RuntimeLine::check);
    check();
}

void RuntimeLine::check()
{
    m_mark->setState(StepMark::State::UnderWay);
    m_text->setText(tr("Looking for %1…").arg(m_runtime.title()));
    m_host.send(CheckRuntime{m_runtime}, this, std::bind_front(&RuntimeLine::present, this));
}

void RuntimeLine::present(const Result<RuntimeStatus> &status)
{
    const bool isUsable = status && status->isUsable;
    m_mark->setState(isUsable ? StepMark::State::Passed : StepMark::State::Doubtful);
    m_text->setText((status ? status->summary : status.error().message).toString());
    m_link = status ? status->link : QString();
    m_get->setVisible(!m_link.isEmpty());
    m_remedies->setVisible(!isUsable);
}

} // namespace patchbay
