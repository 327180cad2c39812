#include "models/common/fetchingmodel.h"

namespace patchbay {

FetchingModel::FetchingModel(Host &host, Duration pause, QObject *parent)
    : QAbstractTableModel(parent)
    , m_host(host)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pause);
    connect(&m_pause, &QTimer::timeout, this, &FetchingModel::fetchIfDue);
}

void FetchingModel::setActive(bool active)
{
    m_active = active;
    startOver();
}

void FetchingModel::markOutdated()
{
    m_outdated = true;
    fetchIfDue();
}

void FetchingModel::startOver()
{
    delete m_request;
    m_pause.stop();
    markOutdated();
}

void FetchingModel::fetchIfDue()
{
    if (m_active && !m_request && !m_pause.isActive() && std::exchange(m_outdated, false))
        fetch();
}

} // namespace patchbay
