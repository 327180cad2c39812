#include "core/host/inprocess/clientchannel.h"

#include "core/base/logging.h"

namespace patchbay {

ClientChannel::ClientChannel(Engine &engine, Caller caller)
    : m_engine(engine)
    , m_caller(std::move(caller))
{
    connect(&engine, &Engine::configChanged, this, [this] { recordChange(Urgency::Now); });
    connect(&engine, &Engine::serverChanged, this, [this](const QString &name) {
        m_changedServers.insert(name);
        recordChange(Urgency::Batched);
    });
    connect(&engine, &Engine::agentsChanged, this, [this] { recordChange(Urgency::Batched); });
    connect(&engine, &Engine::logGrew, this, [this](const QString &name) {
        m_grownLogs.insert(name);
        schedule(Urgency::Batched);
    });
    schedule(Urgency::Now);
}

ClientChannel::~ClientChannel()
{
    for (const CommandId id : m_jobs.keys())
        cancel(id);
}

void ClientChannel::submit(CommandId id, const Command &command)
{
    Job *job = m_engine.submit(command, m_caller);
    Q_ASSERT(!m_jobs.contains(id));
    m_jobs.insert(id, job);
    connect(job, &Job::progressed, this, [this, id](const Progress &progress) {
        constexpr qsizetype maxProgress = 1000;
        const bool isQuestion =
            std::holds_alternative<Question>(progress) || std::holds_alternative<QuestionClosed>(progress);
        if (m_next.progress.size() >= (isQuestion ? 2 : 1) * maxProgress) {
            qCDebug(lcControl) << "Dropped progress for a client that is behind.";
            return;
        }
        m_next.progress.append({id, progress});
        schedule(isQuestion ? Urgency::Now : Urgency::Batched);
    });
    connect(job, &Job::finished, this, [this, id](const Result<Reply> &reply) { onFinished(id, reply); });
}

/// A call's result needs no update and no acknowledgement, unless something must arrive before it.
void ClientChannel::onFinished(CommandId id, const Result<Reply> &reply)
{
    m_jobs.remove(id);
    if (reply && reply->holds<CallResult>() && !m_isStateUnsent && m_next.progress.isEmpty()
        && m_next.replies.isEmpty()) {
        emit delivered({.replies = {{id, reply}}});
        return;
    }
    m_next.replies.append({id, reply});
    schedule(Urgency::Now);
}

void ClientChannel::recordChange(Urgency urgency)
{
    m_isStateUnsent = true;
    schedule(urgency);
}

void ClientChannel::cancel(CommandId id)
{
    if (Job *job = m_jobs.value(id))
        QMetaObject::invokeMethod(job, &Job::interrupt, Qt::QueuedConnection);
}

void ClientChannel::acknowledge(bool inStep)
{
    m_awaitsAcknowledgement = false;
    if (!inStep) {
        m_sentConfig.reset();
        m_isStateUnsent = true;
        m_due = Urgency::Now;
    }
    if (const std::optional<Urgency> due = std::exchange(m_due, std::nullopt))
        schedule(*due);
}

void ClientChannel::schedule(Urgency urgency)
{
    // The first change after a quiet time does not wait.
    const Duration batchTime = Duration(30) - systemClock().since(m_lastBatch);
    if (m_due >= urgency)
        return;
    m_due = urgency;
    if (!m_awaitsAcknowledgement)
        m_timer = systemClock().after(urgency == Urgency::Now ? Duration() : batchTime, [this] { deliver(); });
}

void ClientChannel::deliver()
{
    m_due.reset();
    m_lastBatch = systemClock().now();
    m_awaitsAcknowledgement = true;
    m_isStateUnsent = false;
    m_next.update = takeUpdate();
    emit delivered(std::exchange(m_next, {}));
}

HostUpdate ClientChannel::takeUpdate()
{
    HostUpdate update{++m_sequence, !m_sentConfig};
    const ConfigStatus config = m_engine.configStatus();
    if (m_sentConfig != config)
        update.config = config;
    m_sentConfig = config;

    if (const AgentsStatus agents = m_engine.agentsStatus();
        std::exchange(m_sentAgents, agents) != agents || update.isSnapshot)
        update.agents = agents;

    QHash<QString, ServerStatus> current;
    for (const QString &name : config.serverNames) {
        const bool known = !update.isSnapshot && m_sentServers.contains(name);
        const std::optional<ServerStatus> status =
            known && !m_changedServers.contains(name) ? m_sentServers[name] : m_engine.serverStatus(name);
        if (!status)
            continue;
        if (!known || *status != m_sentServers[name])
            update.servers.append(*status);
        current.insert(name, *status);
    }
    m_sentServers = current;
    m_changedServers.clear();
    update.grownLogs = std::exchange(m_grownLogs, {}).values();
    return update;
}

} // namespace patchbay
