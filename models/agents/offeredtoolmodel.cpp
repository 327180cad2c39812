#include "models/agents/offeredtoolmodel.h"

#include "core/base/searchwords.h"
#include "models/common/format.h"

#include <numeric>

namespace patchbay {

qsizetype tokensOf(const QList<OfferedTool> &tools)
{
    return std::transform_reduce(tools.begin(), tools.end(), qsizetype(), std::plus(),
                                 std::mem_fn(&OfferedTool::tokens));
}

OfferedToolModel::OfferedToolModel(ServerStore &store, QObject *parent)
    : FetchingModel(store.host(), std::chrono::milliseconds(200), parent)
    , m_store(store)
    , m_ranking(store.host())
{
    connect(&m_ranking, &ToolRanking::arrived, this, &OfferedToolModel::listAgain);
    connect(&host(), &Host::configChanged, this, &OfferedToolModel::markOutdated);
    connect(&host(), &Host::linkChanged, this, &OfferedToolModel::startOver);
    connect(&host(), &Host::serverChanged, this, [this](const QString &name) {
        const ServerStatus *server = host().server(name);
        if (server && std::exchange(m_revisions[name], server->tools.revision) != server->tools.revision)
            markOutdated();
    });
}

void OfferedToolModel::showAgent(const AgentId &agent)
{
    m_agent = agent;
    setTools(std::nullopt);
    emit fetched();
    startOver();
}

void OfferedToolModel::setSearch(const QString &search)
{
    m_search = search;
    m_ranking.request(search);
    listAgain();
}

void OfferedToolModel::listAgain()
{
    beginResetModel();
    listRows();
    endResetModel();
}

void OfferedToolModel::fetch()
{
    if (m_agent.kind == AgentId::Kind::Hermes) {
        // Its tools are known here. The reply only marks a moment at which the statuses match the config.
        request(AwaitConfig{.onlyFiles = true}, [this](const Status &) { setTools(toolsOfHermes()); });
    } else if (const std::optional<Error> tooOld = host().link().accessError()) {
        setTools(std::nullopt, tooOld->message);
        emit fetched();
    } else {
        request(ReadAgentTools{m_agent.name}, [this](const Result<AgentTools> &tools) {
            setTools(tools ? std::optional(*tools) : std::nullopt, tools ? Message() : tools.error().message);
        });
    }
}

AgentTools OfferedToolModel::toolsOfHermes() const
{
    AgentTools tools;
    for (const QString &server : m_store.names()) {
        const ServerView *view = m_store.find(server);
        const bool isOn = view && view->status.enabled && view->status.state != ServerState::Invalid;
        for (qsizetype i = 0; isOn && i < view->verdicts.size(); ++i) {
            // Hermes withholds no tool for a review.
            if (const Tool &tool = view->status.tools.tools[i];
                view->verdicts[i].exposed || view->verdicts[i].needsReview)
                tools.callable.append({server, tool.name, tool.registeredName, tool.summary, tool.tokenCount()});
        }
    }
    return tools;
}

void OfferedToolModel::setTools(std::optional<AgentTools> tools, const Message &problem)
{
    m_problem = problem;
    if (tools && m_tools && tools->callable == m_tools->callable && tools->searchTools == m_tools->searchTools) {
        m_tools->limits = tools->limits;
        return;
    }
    beginResetModel();
    m_tools = std::move(tools);
    listRows();
    endResetModel();
}

void OfferedToolModel::listRows()
{
    m_rows.clear();
    if (!m_tools)
        return;
    const SearchWords words(m_search);
    for (const QList<OfferedTool> *tools : {&m_tools->searchTools, &m_tools->callable}) {
        ToolRanking::Matches matches;
        for (int i = 0; i < tools->size(); ++i) {
            const OfferedTool &tool = tools->at(i);
            m_ranking.consider(matches, i, tool.server, tool.name, words.areAllIn({tool.exposedName, tool.summary}));
        }
        ToolRanking::keepBest(matches);
        if (tools == &m_tools->callable && m_tools->isSearching() && !matches.empty())
            m_rows.append(nullptr);
        for (const ToolRanking::Match &match : matches)
            m_rows.append(&tools->at(match.index));
    }
}

QVariant OfferedToolModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const OfferedTool *tool = m_rows[index.row()];
    if (role == HeadingRole || role == AsksRole)
        return role == HeadingRole ? !tool : tool && tool->asks;
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
        return {};
    if (!tool)
        return index.column() == NameColumn ? tr("Available through search") : QString();
    const QString text = index.column() == NameColumn      ? tool->exposedName
                         : index.column() == SummaryColumn ? tool->summary
                                                           : Format::number(tool->tokens);
    return role == Qt::ToolTipRole ? Format::plainToolTip(text) : text;
}

QVariant OfferedToolModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Tool"), tr("Description"), tr("Tokens")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == TokensColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

} // namespace patchbay
