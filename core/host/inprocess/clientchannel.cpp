#include "core/host/inprocess/clientchannel.h"

#include "core/base/logging.h"

namespace patchbay {

ClientChannel::ClientChannel(Engine &engine, Caller caller)
    : m_engine(engine)
    , m_caller(std::move(caller))
{
    connect(&engine, &Engine::configChanged, this, [this] {
        m_hasConfigChanged = true;
        recordChange(Urgency::Now);
    });
    schedule(Urgency::Now);
    if (m_caller.relaysSessions)
        return;

    connect(&engine, &Engine::serverChanged, this, [this](const QString &name) {
        if (!follows(name))
            return;
        m_changedServers.insert(name);
        recordChange(Urgency::Batched);
    });
    connect(&engine, &Engine::agentsChanged, this, [this] { recordChange(Urgency::Batched); });
    connect(&engine, &Engine::logGrew, this, [this](const QString &name) {
        m_grownLogs.insert(name);
        schedule(Urgency::Batched);
    });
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
    connect(job, &Job::framed, this, [this, id](const SessionFrame &frame) { emit framed(id, frame); });
}

void ClientChannel::relay(CommandId id, const SessionFrame &frame)
{
    if (Job *job = m_jobs.value(id))
        emit job->frameReceived(frame);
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
    if (update.isSnapshot)
        m_sentServers.clear();
    if (std::exchange(m_hasConfigChanged, false) || update.isSnapshot) {
        const ConfigStatus config = m_engine.configStatus();
        if (std::exchange(m_sentConfig, config) != config)
            update.config = config;
        const QSet<QString> names(config.serverNames.begin(), config.serverNames.end());
        m_sentServers.removeIf(
            [&](const QHash<QString, ServerStatus>::iterator &sent) { return !names.contains(sent.key()); });
        for (const QString &name : config.serverNames) {
            if (m_changedServers.remove(name) || !m_sentServers.contains(name))
                addIfChanged(update, name);
        }
    }
    for (const QString &name : std::exchange(m_changedServers, {})) {
        if (m_sentServers.contains(name))
            addIfChanged(update, name);
    }
    if (const AgentsStatus agents = m_engine.agentsStatus();
        std::exchange(m_sentAgents, agents) != agents || update.isSnapshot)
        update.agents = agents;
    update.grownLogs = std::exchange(m_grownLogs, {}).values();
    return update;
}

bool ClientChannel::follows(const QString &server) const
{
    return !m_caller.relaysSessions && (m_caller.soleServer.isEmpty() || m_caller.soleServer == server);
}

void ClientChannel::addIfChanged(HostUpdate &update, const QString &name)
{
    const std::optional<ServerStatus> status = follows(name) ? m_engine.serverStatus(name) : ServerStatus{name};
    const auto sent = m_sentServers.constFind(name);
    if (status && (sent == m_sentServers.cend() || *sent != *status))
        m_sentServers.insert(name, update.servers.emplaceBack(*status));
}

} // namespace patchbay
