#include "ui/traffic/exchangeview.h"

#include "models/common/format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/jsonview.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/segmentedcontrol.h"

namespace patchbay {

namespace {

/// An HTTP message has its head, an empty line, and its body.
QString readableMessage(const QString &message)
{
    const qsizetype gap = message.startsWith(u'{') ? -1 : message.indexOf("\n\n");
    const qsizetype bodyStart = gap < 0 ? 0 : gap + 2;
    return message.left(bodyStart) + Format::indentedJson(message.mid(bodyStart));
}

} // namespace

ExchangeView::ExchangeView()
    : m_switch(new SegmentedControl("trafficSide", tr("Message to show"), {tr("Request"), tr("Response")}))
    , m_divider(divider(Qt::Vertical))
{
    setUp(m_request, "trafficRequest", tr("Request"), "request");
    setUp(m_response, "trafficReply", tr("Response"), "response");
    m_request.view->setPlaceholderText(tr("Select a message to read it."));
    m_switch->setCurrent(0);
    const QMargins sides(space::medium, 0, space::medium, 0);
    setLayout(
        column({row({m_switch, Wide{m_request.header}, Wide{m_response.header}}, space::page + 1, sides),
                Wide{widgetWith(row({Wide{m_request.view}, m_divider, Wide{m_response.view}}, space::medium, sides))}},
               space::tiny));
    setMinimumWidth(16 * fontMetrics().height());
    connect(m_switch, &SegmentedControl::chosen, this, [this](int side) {
        m_prefersResponse = side == 1;
        arrange();
    });
    present(nullptr);
}

void ExchangeView::setUp(Side &side, const QString &name, const QString &title, const QString &fileName)
{
    auto *copy = new LinkButton(name + "Copy", tr("Copy"));
    auto *save = new LinkButton(name + "Save", tr("Save…"));
    for (QPushButton *button : {copy, save})
        button->setAccessibleDescription(title);
    side.caption = mutedLabel(title);
    side.buttons = widgetWith(row({copy, save}));
    side.header = widgetWith(row({side.caption, Stretch(), side.buttons}));
    side.header->setFixedHeight(metrics::controlHeight());
    side.view = jsonView(name, title);
    makeFrameless(side.view, side.view->document());
    for (QWidget *part : {side.header, static_cast<QWidget *>(side.view)})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(copy, &QPushButton::clicked, this, [copy, &side] { copyThrough(copy, side.message); });
    connect(save, &QPushButton::clicked, this, [this, save, fileName, &side] {
        saveAs(
            save, tr("Save the message"), fileName + (side.message.startsWith(u'{') ? ".json" : ".txt"),
            [message = side.message] { return QByteArray(message.toUtf8() + '\n'); },
            [this](const Status &outcome) { emit saved(outcome); });
    });
}

void ExchangeView::present(const TrafficEntry *entry)
{
    m_request.message = entry ? readableMessage(entry->request) : QString();
    m_response.message = entry ? readableMessage(entry->reply) : QString();
    QStringList response{m_response.message};
    if (entry) {
        response.append(entry->failure.toString());
        if (entry->outcome == TrafficOutcome::Delivered && entry->reply.isEmpty())
            response.append(tr("A notification has no response."));
        if (entry->isCut)
            response.prepend(tr("Only the start of a long message is kept."));
    }
    response.removeAll(QString());
    showJson(m_request.view, m_request.message);
    showJson(m_response.view, response.join("\n\n"));
    for (const Side *side : {&m_request, &m_response})
        side->buttons->setVisible(!side->message.isEmpty());
}

void ExchangeView::resizeEvent(QResizeEvent *)
{
    arrange();
}

void ExchangeView::arrange()
{
    const bool showsBoth = width() >= 28 * fontMetrics().height();
    m_switch->setVisible(!showsBoth);
    m_divider->setVisible(showsBoth);
    for (const Side *side : {&m_request, &m_response}) {
        const bool shows = showsBoth || m_prefersResponse == (side == &m_response);
        side->caption->setVisible(showsBoth);
        side->header->setVisible(shows);
        side->view->setVisible(shows);
    }
}

} // namespace patchbay
