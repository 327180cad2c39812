#include "ui/run/resourceprompttab.h"

#include "models/schema/schemareader.h"
#include "ui/run/resultview.h"
#include "ui/schema/schemafield.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/rowdelegate.h"

#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSortFilterProxyModel>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

class ResourcePromptDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        paintText(painter, rect, index.data().toString(),
                  index.column() == ResourcePromptModel::NameColumn ? TextStyle{fonts::body(), colors.text}
                                                                    : TextStyle{fonts::secondary(), colors.muted});
    }
};

} // namespace

ResourcePromptTab::ResourcePromptTab(ServerStore &store, ResourcePromptModel::Kind kind)
    : m_store(store)
    , m_isPrompts(kind == ResourcePromptModel::Kind::Prompts)
    , m_model(new ResourcePromptModel(store.host(), kind, this))
    , m_filter(new QSortFilterProxyModel(this))
    , m_search(searchField("offeringSearch", m_isPrompts ? tr("Search prompts") : tr("Search resources")))
    , m_table(new TableView(m_isPrompts ? "promptTable" : "resourceTable",
                            m_isPrompts ? tr("Prompts") : tr("Resources"), m_filter,
                            metrics::controlHeight() + space::tiny))
    , m_description(paragraph(mutedLabel()))
    , m_formPlace(column({}))
    , m_read(pushButton("offeringRead", m_isPrompts ? tr("Get prompt") : tr("Read")))
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_result(new ResultView("offeringResult", {}))
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    new ResourcePromptDelegate(*m_table);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->planColumns({{0}, {0, 24 * fontMetrics().height()}});
    m_fault->setObjectName("offeringFault");
    m_result->setMinimumHeight(4 * metrics::controlHeight());

    m_scroller = scroller(widgetWith(column({m_description, m_formPlace, m_fault, Wide{m_result}}, space::control,
                                            {space::section, 0, space::section, space::control})));
    QWidget *reader = widgetWith(column({row({m_read, Stretch(), m_result->controls()}, space::control,
                                             {space::section, space::control, space::section, space::control}),
                                         Wide{m_scroller}},
                                        0));
    QWidget *list = widgetWith(
        column({row({Wide{m_search}, Stretch()}, 0, {space::page, space::control, space::section, space::control}),
                Wide{m_table}},
               0));
    for (QWidget *half : {list, reader})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_emptyState =
        new EmptyState("offeringEmpty", widgetWith(row({Wide{list}, divider(Qt::Vertical), Wide{reader}}, 0)));
    setLayout(column({m_emptyState}, 0));

    connect(m_search, &QLineEdit::textChanged, m_filter, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ResourcePromptTab::showCurrent);
    connect(m_model, &ResourcePromptModel::modelReset, this, &ResourcePromptTab::showCurrent);
    connect(m_model, &ResourcePromptModel::loaded, this, &ResourcePromptTab::updateEmptyState);
    connect(m_read, &QPushButton::clicked, this, &ResourcePromptTab::read);
    connect(m_table, &TableView::activated, this, &ResourcePromptTab::read);
    connect(&store.host(), &Host::serverChanged, this, &ResourcePromptTab::follow);
    connect(this, &Page::shown, this, &ResourcePromptTab::follow);
}

void ResourcePromptTab::showServer(const QString &name)
{
    m_server = name;
    m_search->clear();
    follow();
}

void ResourcePromptTab::follow()
{
    const ServerStatus *server = m_store.host().server(m_server);
    if (!isVisible() || !server)
        return;
    const bool isUp = server->state == ServerState::Connected;
    const QStringList conditions{m_server, stateName(server->state),
                                 QString::number((m_isPrompts ? server->prompts : server->resources).value_or(-1)),
                                 QString::number(int(m_isPrompts ? server->filter.prompts : server->filter.resources))};
    if (std::exchange(m_loadedFor, conditions) == conditions)
        return;
    m_model->load(isUp && server->identity.capabilities.contains(m_isPrompts ? "prompts" : "resources") ? m_server
                                                                                                        : QString());
    updateEmptyState();
}

void ResourcePromptTab::updateEmptyState()
{
    const ServerStatus *server = m_store.host().server(m_server);
    std::optional<EmptyState::Content> content;
    if (server && server->state == ServerState::Standby)
        content = {"power", tr("On standby"), tr("Start the server to see this list."), tr("Start now"),
                   [this] { m_store.send(RestartServer{m_server}); }};
    else if (!server || server->state != ServerState::Connected)
        content = {"power", tr("Not connected"), tr("This list appears once the server is connected.")};
    else if (m_model->isLoading())
        content = {"clock", tr("Loading…")};
    else if (m_model->rowCount() == 0 && !m_model->problem().isEmpty())
        content = {"alert", tr("The list could not be loaded"), m_model->problem().toString()};
    else if (m_model->rowCount() == 0)
        content = {"search", m_isPrompts ? tr("This server has no prompts") : tr("This server has no resources")};
    m_emptyState->setContent(content);
}

const ResourcePromptModel::Item *ResourcePromptTab::currentItem() const
{
    const int row = m_filter->mapToSource(m_table->currentIndex()).row();
    return row >= 0 && row < m_model->rowCount() ? &m_model->itemAt(row) : nullptr;
}

/// Reading may cost the server something, so it waits for the button.
void ResourcePromptTab::showCurrent()
{
    const ResourcePromptModel::Item *item = currentItem();
    delete m_request;
    delete std::exchange(m_form, nullptr);
    m_result->reset();
    m_fault->setMessage({});
    m_read->setEnabled(item != nullptr);
    m_description->setText(item ? item->description : m_isPrompts ? tr("Select a prompt.") : tr("Select a resource."));
    m_description->setVisible(!m_description->text().isEmpty());
    if (const Result<Json> schema = parseJson(item ? item->schema : QByteArray())) {
        m_formPlace->addWidget(m_form = SchemaField::make({readSchema(*schema), "value", item->name}));
        for (const QLineEdit *field : m_form->findChildren<QLineEdit *>())
            connect(field, &QLineEdit::returnPressed, this, &ResourcePromptTab::read);
        tabInLayoutOrder(window());
    }
}

void ResourcePromptTab::read()
{
    if (!currentItem() || (m_form && !m_form->validate()))
        return;
    const Json values = m_form ? m_form->requiredValue().toJson() : Json::object();
    delete m_request;
    m_result->reset();
    m_fault->setMessage({});
    m_request = m_store.host().send(m_model->requestFor(*currentItem(), values), this,
                                    std::bind_front(&ResourcePromptTab::showReply, this));
}

void ResourcePromptTab::showReply(const Result<CallResult> &reply)
{
    if (const Result<CallResult> result = withoutRefusal(reply))
        m_result->showResult(*result);
    else
        m_fault->setMessage(result.error().message.toString());
    m_scroller->ensureWidgetVisible(m_result, 0, 0);
}

} // namespace patchbay
